// claim: After end() in a timer, finish comes in the pending pass, ahead of work that had already finished.
// rules: NET-7, LOOP-5
// needs: immediates, fs, net
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');
const net = require('net');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

// Calls back from an immediate, with both ends of a connection.
function connectPair(callback) {
  const server = net.createServer().listen(0, '127.0.0.1', async () => {
    const accepted = new Promise((resolve) => server.on('connection', resolve));
    const client = net.connect(server.address().port, '127.0.0.1');
    await new Promise((resolve) => client.on('connect', resolve));
    setImmediate(callback, client, await accepted);
    server.close();
  });
}

connectPair((client) => {
  client.on('finish', () => console.log('finish'));
  setTimeout(() => {
    fs.stat('.', () => console.log('stat'));
    finishPoolWork();
    client.end();
  }, 1);
});
