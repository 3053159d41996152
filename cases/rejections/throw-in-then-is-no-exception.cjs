// claim: A throw in a promise callback is a rejection, not an uncaught exception.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('uncaughtException', () => console.log('uncaughtException'));
Promise.resolve().then(() => {
  throw 'from then';
});
Promise.resolve().then(() => console.log('next callback'));
