// claim: Clearing an unreferenced immediate does not take the reference of another.
// rules: API-3, IMM-2
// needs: immediates, timer-objects
// tier: documented

setImmediate(() => console.log('kept'));
clearImmediate(setImmediate(() => console.log('cleared')).unref());
