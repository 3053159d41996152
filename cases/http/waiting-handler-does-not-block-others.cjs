// claim: A request whose handler is waiting does not hold up a later request.
// rules: HTTP-1, LOOP-1
// needs: http
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll
const http = require('http');

const get = (path, callback) =>
  http.get({ host: '127.0.0.1', port: server.address().port, path, agent: false }, (response) => {
    console.log(`response to ${path}`);
    response.resume();
    callback();
  });
const server = http.createServer((request, response) => {
  console.log(`request for ${request.url}`);
  if (request.url === '/slow') get('/quick', () => response.end());
  else response.end();
});
server.listen(0, '127.0.0.1', () => get('/slow', () => server.close()));
