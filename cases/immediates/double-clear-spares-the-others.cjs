// claim: Clearing one immediate twice does not take the reference of another.
// rules: API-3, IMM-2
// needs: immediates
// tier: documented

const cleared = setImmediate(() => console.log('cleared'));
setImmediate(() => console.log('kept'));
clearImmediate(cleared);
clearImmediate(cleared);
