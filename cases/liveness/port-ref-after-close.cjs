// claim: A port with a message listener does not keep the loop alive once it is closed, even after ref().
// rules: LIVE-2
// needs: ports
// tier: stable
// Generated from cases/tables.

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const channel = new MessageChannel();
  const handle = channel.port1;
  handle.onmessage = () => {};
  handle.unref();
  handle.close();
  handle.ref();
  await event(process, 'beforeExit');
  console.log('released');
})();
