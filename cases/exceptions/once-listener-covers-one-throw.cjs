// claim: A once listener handles the first throw, and the second is fatal.
// rules: API-11
// needs: immediates, process
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:timers#setimmediatecallback-args

process.once('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  throw new Error('a');
});
setImmediate(() => {
  throw new Error('b');
});
