// claim: An entry awaiting an immediate resumes before the next immediate of the batch.
// rules: MOD-2, TICK-4
// needs: immediates, esm
// tier: stable

const first = new Promise((resolve) => setImmediate(resolve));
setImmediate(() => console.log('second immediate'));
await first;
console.log('resumed');
