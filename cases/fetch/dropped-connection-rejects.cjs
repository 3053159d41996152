// claim: A server that leaves before the head rejects fetch, and one that leaves during the body rejects its read.
// rules: FETCH-1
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
  const url = `http://127.0.0.1:${(await listen(server)).port}/`;
  server.once('connection', (peer) => peer.once('data', () => peer.end()));
  await settled('fetch', fetch(url));
  let socket;
  server.once('connection', (peer) => {
    socket = peer.once('data', () =>
      peer.write('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf'),
    );
  });
  const response = await fetch(url);
  socket.end();
  await settled('text', response.text());
  server.close();
})();
