// claim: After a handled throw in a signal listener, the next signal is heard before the thrower's tick.
// rules: TICK-8
// needs: next-tick, process, signals
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('SIGUSR2', () => {
  process.nextTick(() => console.log('tick of thrower'));
  throw new Error('failure');
});
process.on('SIGHUP', () => console.log('next signal'));
process.kill(process.pid, 'SIGUSR2');
process.kill(process.pid, 'SIGHUP');

// The timer holds the loop until this last signal has come.
const keeper = setTimeout(() => {}, 1e8);
process.on('SIGWINCH', () => clearTimeout(keeper));
process.kill(process.pid, 'SIGWINCH');
