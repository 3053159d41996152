// claim: When an ES module entry throws, a waiting promise callback still runs but a tick does not.
// rules: TICK-6
// needs: next-tick, esm
// tier: stable

process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
throw new Error('fatal');
