// claim: A throw in a promise callback is a rejection, not an uncaught exception.
// rules: REJ-1, API-11
// needs: process
// tier: documented

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('uncaughtException', () => console.log('uncaughtException'));
Promise.resolve().then(() => {
  throw 'from then';
});
Promise.resolve().then(() => console.log('next callback'));
