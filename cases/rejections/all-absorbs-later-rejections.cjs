// claim: Promise.all handles every input, so a second rejection is not reported.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// cites: ecma262#sec-performpromiseall
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const late = new Promise((_, reject) =>
  setTimeout(() => {
    reject('late');
    console.log('rejected the second');
  }, 1),
);
Promise.all([Promise.reject('early'), late]).catch((reason) => console.log(`catch ${reason}`));
