// claim: An abort during the handshake gives error and then close.
// rules: TLS-2, NET-13
// needs: abort, net, tls
// tier: stable

const net = require('node:net');
const tls = require('node:tls');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const stop = new AbortController();
  const mute = net.createServer((peer) =>
    peer
      .on('error', () => {})
      .once('data', () => {
        stop.abort();
        console.log('aborted');
        mute.close();
      }),
  );
  const client = tls.connect({ ...(await listen(mute)), signal: stop.signal });
  client.on('close', () => console.log('close'));
  client.on('error', (error) => console.log('error', error.code ?? error.message));
})();
