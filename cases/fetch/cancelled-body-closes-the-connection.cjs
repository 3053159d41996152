// claim: Cancelling a body that was never read closes the server's response.
// rules: FETCH-2
// needs: events, fetch, http, http-extras
// tier: stable

const events = require('node:events');
const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = http.createServer((_, response) => response.write('part'));
  const { port } = await listen(server);
  const closed = events.once(server, 'request').then(([, response]) => event(response, 'close'));
  await (await fetch(`http://127.0.0.1:${port}/`)).body.cancel();
  await closed;
  console.log('closed');
  server.close();
  server.closeAllConnections();
})();
