// claim: A handler attached by a tick that a microtask queued is in time.
// rules: REJ-1
// needs: next-tick, process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const promise = Promise.reject('early');
Promise.resolve().then(() =>
  process.nextTick(() => Promise.resolve().then(() => promise.catch(() => console.log('catch')))),
);
