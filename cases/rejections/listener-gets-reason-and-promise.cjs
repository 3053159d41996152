// claim: The listener is given the very reason and the promise.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// shape: yes

const reason = { why: 'object' };
const promise = Promise.reject(reason);
process.on('unhandledRejection', (...given) =>
  console.log(given.length, given[0] === reason, given[1] === promise),
);
