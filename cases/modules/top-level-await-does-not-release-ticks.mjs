// claim: Awaiting ready values at the top level lets promises run, but no tick.
// rules: TICK-2
// needs: next-tick, esm
// tier: stable

process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
await null;
console.log('first resume');
await null;
console.log('second resume');
