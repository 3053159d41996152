// claim: An error that was reported once is reported again when a later promise is rejected with it.
// rules: REJ-1
// needs: immediates, process
// tier: stable

const error = new Error('reused');
process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason.message}`));
Promise.reject(error);
setImmediate(() => {
  console.log('immediate');
  Promise.reject(error);
});
