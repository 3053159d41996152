// claim: A response that cannot be parsed gives one error and then close.
// rules: HTTP-4
// needs: http, http-extras, net
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const say = (text) => () => console.log(text);

(async () => {
  const server = net.createServer((peer) =>
    peer
      .on('error', () => {})
      .once('data', () => {
        peer.write('Not HTTP\r\n\r\n');
        server.close();
      }),
  );
  http
    .get(await listen(server))
    .on('error', say('error'))
    .on('close', say('close'));
})();
