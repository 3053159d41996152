// claim: The tick and then the promise of a rejectionHandled listener run before the next immediate.
// rules: REJ-3
// needs: next-tick, immediates, process
// tier: stable

process.on('unhandledRejection', () => {});
process.on('rejectionHandled', () => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
const failed = Promise.reject('early');
setImmediate(() => failed.catch(() => {}));
setImmediate(() => console.log('next immediate'));
