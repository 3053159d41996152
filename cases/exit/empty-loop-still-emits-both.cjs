// claim: With nothing scheduled, the entry is drained and then both events are emitted.
// rules: EXIT-1
// needs: process
// tier: documented
// cites: node:process#event-beforeexit
// cites: node:process#event-exit
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
Promise.resolve().then(() => console.log('promise'));
