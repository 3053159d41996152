// claim: An error is fatal again once the capture callback has been removed.
// rules: API-11
// needs: process
// tier: documented
// cites: node:process#processsetuncaughtexceptioncapturecallbackfn
// cites: node:process#event-uncaughtexception

process.setUncaughtExceptionCaptureCallback(() => console.log('capture'));
process.setUncaughtExceptionCaptureCallback(null);
console.log('script');
throw new Error('fatal');
