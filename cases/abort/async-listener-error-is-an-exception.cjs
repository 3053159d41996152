// claim: A rejection of an async listener becomes an uncaught exception.
// rules: ABORT-1, API-11
// needs: process, abort
// tier: documented

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', async () => {
  throw new Error('from async listener');
});
controller.abort();
console.log('after abort');
