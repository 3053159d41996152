// claim: Only the first late handler of a promise raises rejectionHandled.
// rules: REJ-3
// needs: immediates, process
// tier: stable
let events = 0;
process.on('unhandledRejection', () => {});
process.on('rejectionHandled', () => events++);
process.on('exit', () => console.log(`rejectionHandled events: ${events}`));
const failed = Promise.reject('early');
setImmediate(() => {
  failed.catch(() => {});
  failed.catch(() => {});
});
setImmediate(() => failed.catch(() => {}));
