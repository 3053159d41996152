// claim: A server that is unreferenced while it serves a request lets the process end after the response.
// rules: LOOP-7
// needs: process, http
// tier: documented
// cites: node:net#serverunref
const http = require('http');

const server = http.createServer((_request, response) => {
  server.unref();
  response.end(() => console.log('response sent'));
});
server.listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  http.get({ host: '127.0.0.1', port, agent: false }, (response) => response.resume());
});
process.on('exit', () => console.log('exit'));
