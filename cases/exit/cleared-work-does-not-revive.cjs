// claim: A timer and an immediate that are cleared again in the drain do not revive the loop.
// rules: EXIT-1
// needs: next-tick, immediates, process
// tier: stable

process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => {
  const timer = setTimeout(() => console.log('timer'), 1);
  const immediate = setImmediate(() => console.log('immediate'));
  process.nextTick(() => {
    clearTimeout(timer);
    clearImmediate(immediate);
  });
});
