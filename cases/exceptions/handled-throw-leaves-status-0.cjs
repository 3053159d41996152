// claim: After a handled throw the process ends normally, with beforeExit and status 0.
// rules: API-11, EXIT-1
// needs: process
// tier: documented

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
setTimeout(() => {
  throw new Error('from timer');
}, 1);
