// claim: A channel holds the loop after its listener is removed, and a new listener does not undo unref().
// rules: LIVE-3
// needs: broadcast, timer-objects
// tier: stable

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const channel = new BroadcastChannel('room');
  channel.onmessage = () => {};
  channel.onmessage = null;
  await held();
  console.log('held without a listener');
  channel.unref();
  channel.onmessage = () => {};
  channel.addEventListener('message', () => {});
  await event(process, 'beforeExit');
  console.log('released with new listeners');
  channel.close();
})();
