// claim: After a request listener come its tick, its promise, its immediate and then its overdue timer.
// rules: HTTP-1, TICK-3, IMM-3
// needs: next-tick, immediates, http
// tier: stable
const http = require('http');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const server = http.createServer((_request, response) => {
  console.log('request');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
  response.end();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, agent: false }, (response) =>
    response.resume(),
  );
});
