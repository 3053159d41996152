// claim: Two requests that arrive in one read are both emitted before the ticks and promises of the first.
// rules: TICK-3
// needs: next-tick, net, http
// tier: stable
// events: request /a | request /b | tick /a | tick /b | promise /a | promise /b
// before: request /a < request /b < tick /a
// before: request /b < tick /b
// before: request /b < promise /a
// before: request /b < promise /b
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
