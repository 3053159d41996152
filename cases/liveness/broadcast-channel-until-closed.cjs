// claim: A BroadcastChannel, even without a listener, keeps the loop alive until it is closed.
// rules: LIVE-2
// needs: broadcast, timer-objects
// tier: stable
// Generated from cases/tables.

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const handle = new BroadcastChannel('room');
  await held();
  console.log('held while open');
  handle.close();
  await event(process, 'beforeExit');
  console.log('released once closed');
})();
