// claim: After a handled throw the process ends normally, with beforeExit and status 0.
// rules: API-11
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:process#event-beforeexit

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
setTimeout(() => {
  throw new Error('from timer');
}, 1);
