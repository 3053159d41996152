// claim: A BroadcastChannel, even without a listener, does not keep the loop alive once it is closed, even after ref().
// rules: LIVE-2
// needs: broadcast
// tier: stable
// Generated from cases/tables.

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const handle = new BroadcastChannel('room');
  handle.unref();
  handle.close();
  handle.ref();
  await event(process, 'beforeExit');
  console.log('released');
})();
