// claim: A kept socket keeps the loop alive again while it serves another request.
// rules: HTTP-2
// needs: immediates, timer-objects, net, http
// tier: stable
const http = require('http');
const net = require('net');

// It answers every request after a while, and never closes a connection. Nothing of it holds the loop.
function startServer(callback) {
  const server = net.createServer((peer) => {
    const answer = () => peer.write('HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n');
    peer.unref().on('data', () => setTimeout(answer, 20).unref());
  });
  server.listen(0, '127.0.0.1', () => callback(server.unref().address().port));
}

const agent = new http.Agent({ keepAlive: true });
startServer((port) => {
  const get = (onEnd) =>
    http.get({ host: '127.0.0.1', port, agent }, (response) => response.resume().on('end', onEnd));
  get(() => {
    console.log('first response');
    setImmediate(get, () => {
      console.log('second response');
      agent.destroy();
    });
  });
});
