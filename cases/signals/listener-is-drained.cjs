// claim: After a signal listener come its tick and then its promise, ahead of its immediate.
// rules: TICK-3
// needs: next-tick, immediates, process, signals
// tier: stable

const timer = setTimeout(() => console.log('far timer'), 1e8);
process.on('SIGUSR2', () => {
  console.log('signal');
  clearTimeout(timer);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
setImmediate(() => process.kill(process.pid, 'SIGUSR2'));
