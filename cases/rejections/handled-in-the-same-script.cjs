// claim: A handler attached later in the same script prevents the report.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const promise = Promise.reject('early');
console.log('rejected');
promise.catch(() => console.log('catch'));
