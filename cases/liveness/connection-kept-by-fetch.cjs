// claim: The connection that a finished fetch keeps does not keep the loop alive.
// rules: LIVE-4
// needs: fetch, http
// tier: stable
// Generated from cases/tables.
const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = http.createServer((request, response) => {
    request.socket.unref();
    response.end('body');
  });
  server.keepAliveTimeout = 600000;
  const { port } = await listen(server);
  await (await fetch(`http://127.0.0.1:${port}/`)).text();
  server.unref();
  await event(process, 'beforeExit');
  console.log('released');
})();
