// claim: An unreferenced immediate made in beforeExit neither runs nor revives the loop.
// rules: IMM-4
// needs: immediates, timer-objects, process
// tier: stable

process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => setImmediate(() => console.log('unreferenced immediate')).unref());
