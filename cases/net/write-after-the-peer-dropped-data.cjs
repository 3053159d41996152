// claim: A write from the data of a peer that closed with ours unread fails with EPIPE, in the callback and then as error.
// rules: NET-11
// needs: net, net-extras, unix-sockets
// tier: stable

const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

(async () => {
  const server = net.createServer({ pauseOnConnect: true }).listen('peer.sock');
  const client = net.connect('peer.sock');
  const written = new Promise((resolve) => client.write('unread', resolve));
  const peer = await event(server, 'connection');
  await written;
  client.on('data', () => client.write('y', outcome('write')));
  client.on('error', (error) => console.log('error', error.code ?? error.message));
  peer.write('x');
  peer.destroy();
  server.close();
})();
