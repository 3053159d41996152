// claim: An abort during the body rejects the pending read with its reason, and the server's response closes.
// rules: FETCH-2
// needs: abort, events, fetch, http, http-extras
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
  const stop = new AbortController();
  const server = http.createServer((_, response) => response.flushHeaders());
  const { port } = await listen(server);
  const closed = events.once(server, 'request').then(([, response]) => event(response, 'close'));
  const { body } = await fetch(`http://127.0.0.1:${port}/`, { signal: stop.signal });
  body
    .getReader()
    .read()
    .catch((reason) => console.log('rejected', reason));
  stop.abort('reason');
  await closed;
  console.log('closed');
  server.close();
  server.closeAllConnections();
})();
