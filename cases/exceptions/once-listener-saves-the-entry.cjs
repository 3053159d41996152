// claim: A once() listener handles a throw from the entry, and the process ends by itself.
// rules: API-11
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:process#event-beforeexit

process.once('uncaughtException', (error) => console.log(`handled ${error.message}`));
process.on('beforeExit', (code) => console.log(`beforeExit ${code}`));
throw new Error('the error');
