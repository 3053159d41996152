// claim: After a request listener come its tick and then its promise, ahead of its immediate.
// rules: TICK-3
// needs: next-tick, immediates, http
// tier: stable
const http = require('http');

const server = http.createServer((_request, response) => {
  console.log('request');
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  response.end();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) =>
    response.resume(),
  );
});
