// claim: A reset fails a blocked write and the one behind it, and gives one error and close.
// rules: NET-11
// needs: buffer, net, net-extras
// tier: stable
// events: first failed | second failed | error | close
// before: first failed < second failed < close
// before: error < close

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

const say = (text) => () => console.log(text);

(async () => {
  const [client, peer] = await connectedPair({ pauseOnConnect: true });
  client.pause().on('error', say('error')).on('close', say('close'));
  client.write(Buffer.alloc(32 << 20), () => {});
  client.write('a', (error) => console.log('first', error ? 'failed' : 'ok'));
  client.write('b', (error) => console.log('second', error ? 'failed' : 'ok'));
  peer.resetAndDestroy();
})();
