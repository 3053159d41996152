// claim: A rejection in the entry is reported while the entry waits for an immediate.
// rules: REJ-1
// needs: immediates, process, esm
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const failed = Promise.reject('early');
await new Promise((resolve) => setImmediate(resolve));
await failed.catch(() => console.log('catch'));
console.log('module ends');
