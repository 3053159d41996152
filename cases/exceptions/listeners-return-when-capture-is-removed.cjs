// claim: Once the capture callback is set to null, the uncaughtException listeners get the next error.
// rules: API-11
// needs: immediates, process
// tier: documented
// cites: node:process#processsetuncaughtexceptioncapturecallbackfn
// cites: node:timers#setimmediatecallback-args

process.on('uncaughtException', (error) => console.log(`listener: ${error.message}`));
process.setUncaughtExceptionCaptureCallback((error) => {
  console.log(`capture: ${error.message}`);
  process.setUncaughtExceptionCaptureCallback(null);
});
for (const name of ['first', 'second']) {
  setImmediate(() => {
    throw new Error(name);
  });
}
