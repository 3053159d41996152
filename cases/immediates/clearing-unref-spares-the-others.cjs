// claim: Clearing an unreferenced immediate does not take the reference of another.
// rules: API-3
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#class-immediate

setImmediate(() => console.log('kept'));
clearImmediate(setImmediate(() => console.log('cleared')).unref());
