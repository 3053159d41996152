// claim: A socket that an agent keeps for later requests does not keep the loop alive.
// rules: HTTP-2
// needs: process, net, http
// tier: documented
// cites: node:http#response-ordering-with-connection-reuse
const http = require('http');
const net = require('net');

// It answers every request and never closes a connection. Nothing of it holds the loop.
function startServer(callback) {
  const server = net.createServer((peer) => {
    const answer = () => peer.write('HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n');
    peer.unref().on('data', answer);
  });
  server.listen(0, '127.0.0.1', () => callback(server.unref().address().port));
}

const agent = new http.Agent({ keepAlive: true });
startServer((port) => {
  http.get({ host: '127.0.0.1', port, agent }, (response) => {
    response.resume().on('end', () => console.log('end'));
  });
});
process.on('exit', () => console.log('exit'));
