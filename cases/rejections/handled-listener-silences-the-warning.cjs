// claim: A late handler gives no warning when rejectionHandled has a listener.
// rules: REJ-3
// needs: immediates, process
// tier: stable

process.on('warning', (warning) => console.log(warning.name));
process.on('unhandledRejection', () => {});
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const rejected = Promise.reject(new Error('early'));
setImmediate(() => rejected.catch(() => {}));
