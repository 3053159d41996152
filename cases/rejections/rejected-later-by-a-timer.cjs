// claim: A pending promise is reported only when it is rejected.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
new Promise((_, reject) =>
  setTimeout(() => {
    reject('late');
    console.log('timer');
  }, 1),
);
Promise.resolve().then(() => console.log('first drain'));
