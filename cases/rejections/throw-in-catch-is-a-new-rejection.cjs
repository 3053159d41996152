// claim: What a catch callback throws is reported instead of the first reason.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
Promise.reject('first').catch(() => {
  throw 'second';
});
