// claim: end() during a handshake that gets no answer reaches the peer, whose own end then gives ECONNRESET and close.
// rules: TLS-2
// needs: net, tls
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
  const mute = net.createServer((peer) => {
    peer.once('data', () => client.end());
    peer.on('end', () => {
      console.log('peer saw the end');
      mute.close();
    });
  });
  const client = tls.connect(await listen(mute));
  client.on('close', () => console.log('close'));
  client.on('error', (error) => console.log('error', error.code ?? error.message));
})();
