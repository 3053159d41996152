// claim: A timer made in beforeExit runs, and beforeExit is emitted again.
// rules: EXIT-1
// needs: process
// tier: documented
// cites: node:process#event-beforeexit

process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
process.once('beforeExit', () => setTimeout(() => console.log('timer'), 2));
