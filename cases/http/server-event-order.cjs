// claim: A server sees connection, request, the body's data and end, and then the response's finish and close.
// rules: HTTP-1
// needs: http
// tier: stable
const http = require('http');

const server = http.createServer((request, response) => {
  console.log('request');
  request.on('data', () => console.log('data'));
  request.on('end', () => {
    console.log('end');
    response.end();
  });
  response.on('finish', () => console.log('finish'));
  response.on('close', () => {
    console.log('close');
    server.close();
  });
});
server.on('connection', () => console.log('connection'));
server.listen(0, '127.0.0.1', () => {
  http
    .request(
      { host: '127.0.0.1', port: server.address().port, method: 'POST', agent: false },
      (response) => response.resume(),
    )
    .end('x');
});
