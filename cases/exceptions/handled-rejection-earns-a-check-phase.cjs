// claim: A rejection handled as an uncaught exception also gives an unreferenced immediate its turn.
// rules: IMM-8
// needs: immediates, timer-objects, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => console.log('unreferenced immediate')).unref();
Promise.reject(new Error('rejection'));
