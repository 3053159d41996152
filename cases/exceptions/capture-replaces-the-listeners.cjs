// claim: A capture callback gets the error instead of the listeners, until it is removed.
// rules: API-11
// needs: immediates, process
// tier: documented
// cites: node:process#processsetuncaughtexceptioncapturecallbackfn
// cites: node:timers#setimmediatecallback-args

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.setUncaughtExceptionCaptureCallback((error) => {
  console.log(`captured ${error.message}`);
  process.setUncaughtExceptionCaptureCallback(null);
});
setImmediate(() => {
  throw new Error('a');
});
setImmediate(() => {
  throw new Error('b');
});
