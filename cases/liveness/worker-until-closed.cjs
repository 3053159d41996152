// claim: A worker that waits keeps the loop alive until it is closed.
// rules: LIVE-2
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
  await held();
  console.log('held while open');
  handle.terminate();
  await event(process, 'beforeExit');
  console.log('released once closed');
})();
