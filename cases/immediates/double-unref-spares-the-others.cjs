// claim: Unreferencing one immediate twice does not take the reference of another.
// rules: IMM-2, API-5
// needs: immediates, timer-objects
// tier: documented

setImmediate(() => console.log('referenced'));
setImmediate(() => {})
  .unref()
  .unref();
