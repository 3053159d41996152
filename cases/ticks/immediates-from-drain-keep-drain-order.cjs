// claim: Immediates made by a script, its ticks and its promises run in that order.
// rules: TICK-1
// needs: next-tick, immediates, commonjs
// tier: stable

Promise.resolve().then(() => setImmediate(() => console.log('from promise')));
process.nextTick(() => setImmediate(() => console.log('from tick')));
setImmediate(() => console.log('from script'));
