// claim: A handler attached by a nested tick is in time.
// rules: REJ-1
// needs: next-tick, process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const promise = Promise.reject('early');
process.nextTick(() => process.nextTick(() => promise.catch(() => console.log('catch'))));
