// claim: A BroadcastChannel, even without a listener, stays unreferenced when it is used, and each use still completes.
// rules: LIVE-3
// needs: broadcast, events
// tier: stable
// Generated from cases/tables.
const events = require('node:events');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const handle = new BroadcastChannel('room');
  handle.unref();
  for (const round of [1, 2, 3]) {
    const keepAlive = setTimeout(() => {}, 1e6);
    const other = new BroadcastChannel('room');
    handle.postMessage(round);
    await events.once(other, 'message');
    other.close();
    clearTimeout(keepAlive);
    await event(process, 'beforeExit');
    console.log('released after use', round);
  }
  handle.close();
})();
