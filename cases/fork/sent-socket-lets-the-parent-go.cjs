// claim: A socket that is sent to a child is served there, and the parent's server can close when that is over.
// rules: FORK-5
// needs: child-process, fork, net, process
// tier: stable

const childProcess = require('node:child_process');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const forkChild = (options) => childProcess.fork(__filename, ['child'], options);

if (process.argv[2] !== 'child') {
  (async () => {
    const child = forkChild();
    const server = net.createServer({ pauseOnConnect: true }, (peer) => child.send('socket', peer));
    const client = net.connect(await listen(server));
    console.log(String(await event(client, 'data')));
    await event(client, 'close');
    server.close(() => {
      console.log('server closed');
      child.disconnect();
    });
  })();
} else {
  process.on('message', (_, socket) => socket.resume().end('from the child'));
}
