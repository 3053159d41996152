// claim: When an ES module entry throws, a waiting promise callback still runs but a tick does not.
// rules: TICK-6, EXIT-5
// needs: next-tick, process, esm
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
throw new Error('fatal');
