// claim: A signal is heard after socket data that came later, and before the pending pass that follows poll.
// rules: POLL-3
// needs: immediates, process, net, unix-sockets, signals
// tier: stable
const net = require('net');

// Calls back from an immediate, with both ends of a Unix-domain connection.
// What one end writes is ready at the other as soon as write() returns.
function unixPair(callback) {
  const server = net.createServer().listen('server.sock', async () => {
    const accepted = new Promise((resolve) => server.on('connection', resolve));
    const client = net.connect('server.sock');
    await new Promise((resolve) => client.on('connect', resolve));
    setImmediate(callback, client, await accepted);
    server.close();
  });
}

process.on('SIGUSR2', () => console.log('signal'));
unixPair((client, peer) => {
  client.on('data', () => {
    console.log('data');
    client.end(() => console.log('finish'));
  });
  process.kill(process.pid, 'SIGUSR2');
  peer.write('x');
  setImmediate(() => console.log('immediate'));
});
