// claim: Unreferencing one immediate twice does not take the reference of another.
// rules: IMM-2
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#immediateunref

setImmediate(() => console.log('referenced'));
setImmediate(() => {})
  .unref()
  .unref();
