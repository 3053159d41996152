// claim: Late handlers added by a callback, its tick and its microtask are announced in that order.
// rules: REJ-3
// needs: next-tick, queue-microtask, immediates, process
// tier: stable

const names = new Map();
function rejected(name) {
  const promise = Promise.reject(new Error(name));
  names.set(promise, name);
  return promise;
}

process.on('unhandledRejection', () => {});
process.on('rejectionHandled', (promise) => console.log(`handled by ${names.get(promise)}`));
const forTick = rejected('tick');
const forMicrotask = rejected('microtask');
const forCallback = rejected('callback');
setImmediate(() => {
  queueMicrotask(() => forMicrotask.catch(() => {}));
  process.nextTick(() => forTick.catch(() => {}));
  forCallback.catch(() => {});
});
