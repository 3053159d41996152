// claim: An HTTP server stays unreferenced when it is used, and each use still completes.
// rules: LIVE-3
// needs: events, http, http-extras
// tier: stable
// Generated from cases/tables.
const events = require('node:events');
const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const handle = http.createServer();
  await listen(handle);
  handle.unref();
  for (const round of [1, 2, 3]) {
    const keepAlive = setTimeout(() => {}, 1e6);
    const request = http.get({ host: '127.0.0.1', port: handle.address().port, agent: false });
    (await events.once(handle, 'request'))[1].end();
    (await event(request, 'response')).resume();
    clearTimeout(keepAlive);
    await event(process, 'beforeExit');
    console.log('released after use', round);
  }
  handle.close();
})();
