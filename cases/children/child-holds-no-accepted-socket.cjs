// claim: A connection ends when the server destroys it, although a child spawned meanwhile still runs.
// rules: CHILD-1
// needs: net, child-process
// tier: stable
const { spawn } = require('child_process');
const net = require('net');

let child;
const server = net.createServer((peer) => {
  child = spawn('cat').on('exit', () => console.log('child exit'));
  peer.destroy();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').resume();
  client.on('end', () => {
    console.log('end');
    child.stdin.end();
  });
});
