// claim: A fetch from a closed port holds the loop until it is rejected.
// rules: FETCH-1, LIVE-1
// needs: fetch, net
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
  const server = net.createServer();
  const { port } = await listen(server);
  await event(server.close(), 'close');
  await settled('fetch', fetch(`http://127.0.0.1:${port}/`));
})();
