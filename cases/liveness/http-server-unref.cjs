// claim: An HTTP server lets go of the loop after unref(), and one ref() undoes two of those.
// rules: LIVE-3
// needs: http, http-extras, timer-objects
// tier: stable
// Generated from cases/tables.
const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const handle = http.createServer();
  await listen(handle);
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
