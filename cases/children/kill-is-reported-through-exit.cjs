// claim: kill() reports nothing itself: exit and close follow later, with the signal and no code.
// rules: CHILD-2
// needs: next-tick, child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('cat');
for (const name of ['exit', 'close'])
  child.on(name, (code, signal) => console.log(`${name} ${code} ${signal}`));
console.log(`kill returns ${child.kill()}`);
process.nextTick(() => console.log('tick'));
