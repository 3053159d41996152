// claim: The ticks of an exit listener that throws run before the first immediate, and close never comes.
// rules: TICK-8, CHILD-2, VER-8
// needs: next-tick, immediates, process, child-process
// tier: quirk
const { spawn } = require('child_process');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const child = spawn('true', { stdio: 'ignore' });
child.on('exit', () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  throw new Error('failure');
});
child.on('close', () => console.log('close'));
