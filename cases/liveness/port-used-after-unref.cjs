// claim: A port with a message listener stays unreferenced when it is used, and each use still completes.
// rules: LIVE-3
// needs: ports
// tier: stable
// Generated from cases/tables.

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const channel = new MessageChannel();
  const handle = channel.port1;
  handle.onmessage = () => {};
  handle.unref();
  for (const round of [1, 2, 3]) {
    const keepAlive = setTimeout(() => {}, 1e6);
    handle.postMessage(round);
    channel.port2.postMessage(round);
    await new Promise((resolve) => handle.addEventListener('message', resolve, { once: true }));
    clearTimeout(keepAlive);
    await event(process, 'beforeExit');
    console.log('released after use', round);
  }
  handle.close();
})();
