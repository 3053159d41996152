// claim: An unhandled rejection goes to the capture callback, and the process goes on.
// rules: API-11
// needs: immediates, process
// tier: stable

process.setUncaughtExceptionCaptureCallback((error) => console.log(`captured ${error.message}`));
Promise.reject(new Error('rejection'));
setImmediate(() => console.log('immediate'));
