// claim: Clearing one immediate twice does not take the reference of another.
// rules: API-3
// needs: immediates
// tier: documented
// cites: node:timers#class-immediate

const cleared = setImmediate(() => console.log('cleared'));
setImmediate(() => console.log('kept'));
clearImmediate(cleared);
clearImmediate(cleared);
