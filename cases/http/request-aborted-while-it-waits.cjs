// claim: A request that is destroyed, aborted or signalled after it was sent gives one error and then close.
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
  const server = net.createServer((peer) => peer.on('error', () => {}));
  const options = { ...(await listen(server)), agent: false };
  for (const way of ['destroy', 'abort', 'signal']) {
    const stop = new AbortController();
    const request = http.get({ ...options, signal: stop.signal });
    await event(await event(server, 'connection'), 'data');
    for (const name of ['abort', 'close']) request.on(name, () => console.log(name));
    request.on('error', (error) => console.log('error', error.code ?? error.message));
    if (way === 'signal') stop.abort();
    else request[way]();
    console.log(way, 'returned');
    await event(request, 'close');
  }
  server.close();
})();
