// claim: A throw from a request listener is an uncaught exception, and the request can still be answered.
// rules: API-11
// needs: immediates, process, http
// tier: stable
const http = require('http');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const server = http.createServer((_request, response) => {
  setImmediate(() => {
    console.log('immediate');
    response.end();
  });
  throw new Error('failure');
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    console.log('response');
    response.resume();
    server.close();
  });
});
