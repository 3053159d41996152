// claim: With nothing scheduled, the entry is drained and then both events are emitted.
// rules: EXIT-1, TICK-6
// needs: process
// tier: documented

process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
Promise.resolve().then(() => console.log('promise'));
