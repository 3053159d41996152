// claim: An abort rejects a pending fetch with its reason ahead of an immediate, and the server sees the connection close.
// rules: FETCH-2
// needs: abort, fetch, immediates, net
// tier: quirk

const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const stop = new AbortController();
  const server = net.createServer((peer) => peer.on('error', () => {}));
  const { port } = await listen(server);
  fetch(`http://127.0.0.1:${port}/`, { signal: stop.signal }).catch((reason) =>
    console.log('rejected', reason),
  );
  const peer = await event(server, 'connection');
  server.close();
  await event(peer, 'data');
  const closed = event(peer, 'close');
  stop.abort('reason');
  console.log('aborted');
  await turn();
  console.log('immediate');
  await closed;
  console.log('closed');
})();
