// claim: A TCP socket emits drain each time that it fills, and calls back its writes and its end later, once each and in order.
// rules: STREAM-3
// needs: buffer, net, net-extras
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

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  const [handle, peer] = await connectedPair();
  peer.resume();
  const answered = [];
  function send(method, name, chunk) {
    let hasReturned = false;
    const result = handle[method](chunk, () => answered.push(hasReturned ? name : 'too early'));
    hasReturned = true;
    return result;
  }
  for (const round of [1, 2, 3]) {
    send('write', 'small', 'text');
    handle.cork();
    const hasRoom = send('write', 'large', Buffer.alloc(1 << 17));
    const drained = event(handle, 'drain');
    handle.uncork();
    await drained;
    console.log('drain', round, hasRoom);
  }
  send('end', 'end', 'text');
  while (answered.length < 7) await new Promise((resolve) => setTimeout(resolve, 1));
  console.log(answered.join(', '));
  clearTimeout(keepAlive);
})();
