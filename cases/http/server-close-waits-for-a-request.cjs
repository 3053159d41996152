// claim: A server closed during a request emits close only after that request has been answered.
// rules: HTTP-1
// needs: http
// tier: documented
// cites: node:http#serverclosecallback
// cites: node:net#serverclosecallback
const http = require('http');

const server = http.createServer((_request, response) => {
  server.close(() => console.log('server close'));
  setTimeout(() => response.end(() => console.log('response finished')), 5);
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) =>
    response.resume(),
  );
});
