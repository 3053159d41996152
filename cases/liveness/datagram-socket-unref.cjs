// claim: A connected datagram socket lets go of the loop after unref(), and one ref() undoes two of those.
// rules: LIVE-3
// needs: net-extras, timer-objects, udp
// tier: stable
// Generated from cases/tables.
const dgram = require('node:dgram');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const handle = dgram.createSocket('udp4');
  await event(handle.bind(0, '127.0.0.1'), 'listening');
  handle.connect(handle.address().port, '127.0.0.1');
  await event(handle, 'connect');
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
  handle.close();
})();
