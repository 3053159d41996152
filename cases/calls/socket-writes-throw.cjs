// claim: A write or an end on an older socket calls back so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: buffer, net, process
// tier: stable
// Generated from cases/tables.
const net = require('node:net');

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

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
  });
}

let client, peer;

const calls = {
  'small write': (done) => client.write('text', done),
  'large write': (done) => client.write(Buffer.alloc(16 << 20), done),
  end: (done) => client.end(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    [client, peer] = await connectedPair({ allowHalfOpen: true });
    peer.on('error', () => {}).resume();
    console.log(`${name}: ${await ask(call)}`);
    client.destroy();
    peer.destroy();
  }
  clearTimeout(keepAlive);
})();
