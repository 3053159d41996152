// claim: The monitor is still called when a capture callback is set.
// rules: API-11
// needs: next-tick, immediates, process
// tier: stable

process.setUncaughtExceptionCaptureCallback(() => console.log('captured'));
process.on('uncaughtExceptionMonitor', () => console.log('monitor'));
process.nextTick(() => {
  throw new Error('from tick');
});
setImmediate(() => console.log('still running'));
