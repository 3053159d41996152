// claim: An immediate does not run when a tick of the one before it clears it.
// rules: IMM-5, TICK-4, VER-1
// needs: next-tick, immediates
// tier: stable

setImmediate(() =>
  process.nextTick(() => {
    console.log('tick');
    clearImmediate(second);
  }),
);
const second = setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
