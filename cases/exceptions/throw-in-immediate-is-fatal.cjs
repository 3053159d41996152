// claim: An uncaught error in an immediate ends the process before the rest of the batch.
// rules: EXIT-5
// needs: immediates
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:timers#setimmediatecallback-args

setImmediate(() => {
  console.log('first');
  throw new Error('fatal');
});
setImmediate(() => console.log('second'));
