// claim: Without pipes close follows exit at once; then come the tick and the promise of the exit listener.
// rules: TICK-3
// needs: next-tick, immediates, child-process
// tier: stable
const { spawn } = require('child_process');

const child = spawn('true', { stdio: 'ignore' });
child.on('exit', () => {
  console.log('exit');
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
child.on('close', () => console.log('close'));
