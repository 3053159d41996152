// claim: What an unhandledRejection listener throws is an ordinary uncaught exception.
// rules: REJ-4
// needs: immediates, process
// tier: stable

process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
process.on('unhandledRejection', () => {
  throw new Error('from listener');
});
Promise.reject(new Error('original'));
setImmediate(() => console.log('still running'));
