// claim: Unreferenced immediates run in their places around a referenced one.
// rules: IMM-4, RACE-15
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => console.log('a, unreferenced')).unref();
setImmediate(() => console.log('b'));
setImmediate(() => console.log('c, unreferenced')).unref();
