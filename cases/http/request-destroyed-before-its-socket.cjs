// claim: A request that is destroyed, aborted or signalled at once gets no socket, and closes after at most one error.
// rules: HTTP-5
// needs: abort, http, http-extras, net
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = net.createServer((peer) => peer.on('error', () => {}).resume());
  const options = { ...(await listen(server)), agent: false };
  for (const way of ['destroy', 'abort', 'signal']) {
    const request = http.get({
      ...options,
      signal: way === 'signal' ? AbortSignal.abort() : undefined,
    });
    for (const name of ['socket', 'abort', 'close']) request.on(name, () => console.log(name));
    request.on('error', (error) => console.log('error', error.code ?? error.message));
    request[way]?.();
    console.log(way, 'returned');
    await event(request, 'close');
  }
  server.close();
})();
