// claim: After a handled throw in a signal listener, the next signal is heard before the thrower's tick.
// rules: TICK-8, SIG-1
// needs: next-tick, immediates, process, signals
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('SIGUSR2', () => {
  process.nextTick(() => console.log('tick of thrower'));
  throw new Error('failure');
});
process.on('SIGHUP', () => console.log('next signal'));
process.kill(process.pid, 'SIGUSR2');
process.kill(process.pid, 'SIGHUP');
setImmediate(() => console.log('immediate'));
