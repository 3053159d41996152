// claim: A rejection that became an exception still gives rejectionHandled when it is caught.
// rules: REJ-4
// needs: immediates, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const failed = Promise.reject(new Error('lost'));
setImmediate(() => failed.catch(() => console.log('catch')));
