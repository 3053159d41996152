// claim: A rejection reaches the monitor and then the capture callback, but no uncaughtException listener.
// rules: API-11
// needs: process
// tier: stable

process.on('uncaughtException', () => console.log('listener'));
process.on('uncaughtExceptionMonitor', (_error, origin) => console.log(`monitor: ${origin}`));
process.setUncaughtExceptionCaptureCallback(() => console.log('capture'));
setTimeout(async () => {
  throw new Error('rejection');
}, 1);
