// claim: A time-out signal rejects a fetch that gets no answer.
// rules: FETCH-2
// needs: abort, fetch, net
// tier: stable

const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const server = net.createServer((peer) => peer.on('error', () => {}).unref());
  const { port } = await listen(server);
  await settled('fetch', fetch(`http://127.0.0.1:${port}/`, { signal: AbortSignal.timeout(1) }));
  server.close();
})();
