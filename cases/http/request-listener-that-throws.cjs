// claim: A server can still answer a request whose listener has thrown, from an immediate set before the throw.
// rules: HTTP-1, TICK-8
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
