// claim: An answer that is not TLS gives error, in whose listener the address is still known, and then close.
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
  const server = net.createServer((peer) =>
    peer
      .on('error', () => {})
      .resume()
      .write('This is not TLS.'),
  );
  const client = tls.connect(await listen(server));
  client.on('error', () => console.log('error', client.localAddress));
  client.on('close', (failed) => {
    console.log('close', failed);
    server.close();
  });
})();
