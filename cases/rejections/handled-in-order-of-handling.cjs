// claim: rejectionHandled events follow the order in which the handlers were attached.
// rules: REJ-3
// needs: immediates, process
// tier: stable

const first = Promise.reject('a');
const second = Promise.reject('b');
process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', (promise) =>
  console.log(promise === first ? 'handled a' : 'handled b'),
);
setImmediate(() => {
  second.catch(() => {});
  first.catch(() => {});
});
