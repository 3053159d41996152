// claim: Destroying a TLS socket closes the socket that it wraps first, and destroying that one closes the wrapper.
// rules: TLS-3
// needs: immediates, net, tls
// tier: quirk

const net = require('node:net');
const tls = require('node:tls');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

async function connectedPair(options) {
  const server = net.createServer(options);
  const client = net.connect(await listen(server));
  const [peer] = await Promise.all([event(server, 'connection'), event(client, 'connect')]);
  server.close();
  return [client, peer];
}

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const doomed of ['wrapper', 'socket']) {
    const [socket, peer] = await connectedPair();
    peer.on('error', () => {}).resume();
    const wrapper = tls.connect({ socket }).on('error', () => {});
    socket.on('close', say('socket close'));
    (doomed === 'wrapper' ? wrapper : socket).destroy();
    await event(wrapper, 'close');
    await turn();
    console.log('wrapper closed');
  }
})();
