// claim: Two requests that arrive in one read are both emitted, and then come their ticks and then their promises.
// rules: TICK-3
// needs: next-tick, net, http
// tier: stable
const http = require('http');
const net = require('net');

const server = http.createServer((request, response) => {
  console.log(`request ${request.url}`);
  Promise.resolve().then(() => console.log(`promise ${request.url}`));
  process.nextTick(() => console.log(`tick ${request.url}`));
  response.end();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.write('GET /a HTTP/1.1\r\nHost: x\r\n\r\nGET /b HTTP/1.1\r\nHost: x\r\n\r\n');
  client.once('data', () => client.end()).on('close', () => server.close());
});
