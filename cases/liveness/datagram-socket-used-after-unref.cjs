// claim: A connected datagram socket stays unreferenced when it is used, and each use still completes.
// rules: LIVE-3
// needs: net-extras, udp
// tier: stable
// Generated from cases/tables.
const dgram = require('node:dgram');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const handle = dgram.createSocket('udp4');
  await event(handle.bind(0, '127.0.0.1'), 'listening');
  handle.connect(handle.address().port, '127.0.0.1');
  await event(handle, 'connect');
  handle.unref();
  for (const round of [1, 2, 3]) {
    const keepAlive = setTimeout(() => {}, 1e6);
    handle.send('text');
    await event(handle, 'message');
    clearTimeout(keepAlive);
    await event(process, 'beforeExit');
    console.log('released after use', round);
  }
  handle.close();
})();
