// claim: Two promises that are rejected with one error are both reported.
// rules: REJ-1
// needs: process
// tier: stable

const error = new Error('shared');
const promises = [Promise.reject(error), Promise.reject(error)];
process.on('unhandledRejection', (_reason, promise) => {
  console.log(`unhandled: promise ${promises.indexOf(promise)}`);
});
