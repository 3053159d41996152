// claim: A worker that waits lets go of the loop after unref(), and one ref() undoes two of those.
// rules: LIVE-3
// needs: ports, timer-objects, workers
// tier: stable
// Generated from cases/tables.
const { Worker } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const handle = new Worker('setInterval(() => {}, 1e6)', { eval: true });
  await event(handle, 'online');
  handle.unref();
  handle.unref();
  await event(process, 'beforeExit');
  console.log('released after unref');
  handle.ref();
  await held();
  console.log('held after ref');
  handle.ref();
  handle.unref();
  await event(process, 'beforeExit');
  console.log('released after unref');
  handle.terminate();
})();
