// claim: The callback of a server response's end() runs before its close.
// rules: HTTP-1
// needs: http
// tier: stable
const http = require('http');

const server = http.createServer((_request, response) => {
  response.on('close', () => {
    console.log('close');
    server.close();
  });
  response.end('x', () => console.log('end callback'));
});
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  http.get({ host: '127.0.0.1', port, agent: false }, (response) => response.resume());
});
