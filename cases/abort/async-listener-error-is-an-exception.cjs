// claim: A rejection of an async listener becomes an uncaught exception.
// rules: ABORT-1
// needs: process, abort
// tier: documented
// cites: node:events#eventtarget-error-handling

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const controller = new AbortController();
const { signal } = controller;
signal.addEventListener('abort', async () => {
  throw new Error('from async listener');
});
controller.abort();
console.log('after abort');
