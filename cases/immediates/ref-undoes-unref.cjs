// claim: One ref makes an immediate hold the loop again, after any number of unref calls.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#immediateref
// cites: node:timers#immediateunref

setImmediate(() => console.log('immediate'))
  .unref()
  .unref()
  .ref();
