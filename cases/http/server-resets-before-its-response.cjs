// claim: A reset before the response gives one error and then close.
// rules: HTTP-4
// needs: http, net, net-extras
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
  const server = net.createServer((peer) =>
    peer.once('data', () => {
      peer.resetAndDestroy();
      server.close();
    }),
  );
  const request = http.get(await listen(server));
  for (const name of ['response', 'close']) request.on(name, () => console.log(name));
  request.on('error', (error) => console.log('error', error.code ?? error.message));
})();
