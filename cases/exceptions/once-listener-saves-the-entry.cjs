// claim: A once() listener handles a throw from the entry, and the process ends by itself.
// rules: API-11, EXIT-1
// needs: process
// tier: documented

process.once('uncaughtException', (error) => console.log(`handled ${error.message}`));
process.on('beforeExit', (code) => console.log(`beforeExit ${code}`));
throw new Error('the error');
