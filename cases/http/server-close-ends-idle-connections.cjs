// claim: Closing a server ends a connection that is between requests, and does not wait for the client.
// rules: HTTP-2
// needs: net, http
// tier: stable
// events: response | server close | client end
// before: response < server close
// before: response < client end
const http = require('http');
const net = require('net');

const server = http.createServer({ keepAliveTimeout: 1e8 }, (_request, response) => response.end());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.write('GET / HTTP/1.1\r\nHost: x\r\n\r\n');
  client.once('data', () => {
    console.log('response');
    server.close(() => console.log('server close'));
  });
  client.on('end', () => console.log('client end'));
});
