// claim: Ticks with and without extra arguments share one queue, ahead of promises.
// rules: TICK-1, API-2
// needs: next-tick
// tier: documented

Promise.resolve().then(() => console.log('promise'));
process.nextTick(console.log, 'first');
process.nextTick(() => console.log('second'));
process.nextTick(console.log, 'third', 'with', 'more', 'arguments');
