// claim: Ticks and promises of a beforeExit listener do not cause a second beforeExit.
// rules: EXIT-2, TICK-5
// needs: next-tick, process
// tier: stable

process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () =>
  process.nextTick(() =>
    Promise.resolve().then(() => process.nextTick(() => console.log('end of the chain'))),
  ),
);
