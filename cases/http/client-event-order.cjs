// claim: A successful request emits socket and response, then the response's data and end, and then close.
// rules: HTTP-1
// needs: http
// tier: documented
// cites: node:http#httprequesturl-options-callback
const http = require('http');

const server = http.createServer((_request, response) => response.end('x'));
server.listen(0, '127.0.0.1', () => {
  const request = http.get({ host: '127.0.0.1', port: server.address().port, agent: false });
  for (const name of ['socket', 'response', 'close']) request.on(name, () => console.log(name));
  request.on('response', (response) => {
    response.on('data', () => console.log('data')).on('end', () => console.log('end'));
    server.close();
  });
});
