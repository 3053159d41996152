// claim: The spawn event is a tick, in order with other ticks, and the pid is known before it.
// rules: CHILD-1
// needs: next-tick, child-process
// tier: stable
const { spawn } = require('child_process');

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('earlier tick'));
const child = spawn('true').on('spawn', () => console.log('spawn'));
process.nextTick(() => console.log('later tick'));
console.log(`pid is a ${typeof child.pid}`);
