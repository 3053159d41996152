// claim: After a response listener, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, http
// tier: stable
const http = require('http');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const server = http.createServer((_request, response) => response.end());
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    console.log('response');
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    spin(5);
    response.resume();
    server.close();
  });
});
