// claim: A rejection is not reported again by later drains.
// rules: REJ-1
// needs: process
// tier: documented
// cites: node:process#event-unhandledrejection

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.once('unhandledRejection', () => {
  setTimeout(() => Promise.resolve().then(() => console.log('later drain')), 1);
});
Promise.reject('once');
