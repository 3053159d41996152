// claim: Listeners that keep rejecting new promises are all served before the next immediate.
// rules: REJ-1
// needs: immediates, process
// tier: stable

let reports = 0;
process.on('unhandledRejection', () => {
  if (++reports < 2000) Promise.reject(new Error('again'));
});
Promise.reject(new Error('first'));
setImmediate(() => console.log(`immediate after ${reports} reports`));
