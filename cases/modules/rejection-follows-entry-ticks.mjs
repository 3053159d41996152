// claim: A tick of an ES module entry is in time to handle a rejection.
// rules: REJ-1
// needs: next-tick, process, esm
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const failed = Promise.reject('early');
process.nextTick(() => failed.catch(() => console.log('catch')));
