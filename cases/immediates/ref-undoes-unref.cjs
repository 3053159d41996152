// claim: One ref makes an immediate hold the loop again, after any number of unref calls.
// rules: IMM-4, API-5
// needs: immediates, timer-objects
// tier: documented

setImmediate(() => console.log('immediate'))
  .unref()
  .unref()
  .ref();
