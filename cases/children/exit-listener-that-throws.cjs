// claim: The ticks of an exit listener that throws run after the handler and before the first immediate, and close never comes.
// rules: TICK-8, VER-8
// needs: next-tick, immediates, process, child-process
// tier: quirk
const { spawn } = require('child_process');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const child = spawn('true', { stdio: 'ignore' });
child.on('exit', () => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  throw new Error('failure');
});
child.on('close', () => console.log('close'));
