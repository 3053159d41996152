// claim: An abort rejects a waiting next() without a turn, and so does a signal that was already aborted.
// rules: WATCH-3
// needs: abort, fs, immediates, watch
// tier: stable

const fs = require('node:fs');

const turn = () => new Promise((resolve) => setImmediate(resolve));

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const stop = new AbortController();
  for (const name of ['waiting', 'already aborted']) {
    settled(name, fs.promises.watch('.', { signal: stop.signal }).next());
    stop.abort();
    await turn();
    console.log('turn');
  }
})();
