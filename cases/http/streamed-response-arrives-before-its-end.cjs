// claim: Part of a response reaches the client while the server has yet to end it.
// rules: HTTP-1
// needs: immediates, http
// tier: documented
// cites: node:http#responsewritechunk-encoding-callback
const http = require('http');

let finishResponse;
const server = http.createServer((_request, response) => {
  response.write('a');
  finishResponse = () => response.end('b');
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    response.on('data', (chunk) => console.log(`data ${chunk}`));
    response.once('data', () => {
      setImmediate(() => {
        console.log('server ends');
        finishResponse();
      });
    });
    response.on('end', () => {
      console.log('end');
      server.close();
    });
  });
});
