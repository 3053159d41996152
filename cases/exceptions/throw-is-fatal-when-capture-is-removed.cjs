// claim: An error is fatal again once the capture callback has been removed.
// rules: API-11, EXIT-5
// needs: process
// tier: documented

process.setUncaughtExceptionCaptureCallback(() => console.log('capture'));
process.setUncaughtExceptionCaptureCallback(null);
process.on('exit', (code) => console.log(`exit ${code}`));
throw new Error('fatal');
