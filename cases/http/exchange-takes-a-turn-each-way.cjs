// claim: Accepting, reading the request and reading the response each happen in a turn of their own.
// rules: HTTP-1
// needs: immediates, http
// tier: stable
const http = require('http');

function step(name) {
  console.log(name);
  setImmediate(() => console.log(`immediate after ${name}`));
}
const server = http.createServer((_request, response) => {
  step('request');
  response.end();
});
server.on('connection', () => step('connection'));
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) => {
    step('response');
    response.resume();
    server.close();
  });
});
