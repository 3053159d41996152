// claim: Ticks and promises of a rejectionHandled listener run in the same drain.
// rules: REJ-3, TICK-1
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
