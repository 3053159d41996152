// claim: One unref releases an immediate after any number of ref calls.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => console.log('immediate'))
  .ref()
  .ref()
  .unref();
console.log('script');
