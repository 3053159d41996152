// claim: Without pipes close follows exit at once; then come the tick, promise, immediate and overdue timer.
// rules: CHILD-2, TICK-3, IMM-3
// needs: next-tick, immediates, child-process
// tier: stable
const { spawn } = require('child_process');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const child = spawn('true', { stdio: 'ignore' });
child.on('exit', () => {
  console.log('exit');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
child.on('close', () => console.log('close'));
