// claim: A small response finishes on a tick, before promises and immediates.
// rules: HTTP-1
// needs: immediates, http
// tier: stable
const http = require('http');

const server = http.createServer((_request, response) => {
  setTimeout(() => {
    setImmediate(() => console.log('immediate'));
    Promise.resolve().then(() => console.log('promise'));
    response.end('x', () => console.log('finish'));
    console.log('end returned');
    server.close();
  }, 1);
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) =>
    response.resume(),
  );
});
