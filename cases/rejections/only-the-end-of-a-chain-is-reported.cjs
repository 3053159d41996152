// claim: A chain without a catch is reported once, for its last promise.
// rules: REJ-1
// needs: process
// tier: documented

const last = Promise.reject('chain')
  .then(() => console.log('skipped'))
  .then(() => console.log('skipped too'));
process.on('unhandledRejection', (reason, promise) => console.log(reason, promise === last));
