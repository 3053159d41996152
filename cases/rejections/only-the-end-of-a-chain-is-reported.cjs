// claim: A chain without a catch is reported once, for its last promise.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// cites: ecma262#sec-host-promise-rejection-tracker

const last = Promise.reject('chain')
  .then(() => console.log('skipped'))
  .then(() => console.log('skipped too'));
process.on('unhandledRejection', (reason, promise) => console.log(reason, promise === last));
