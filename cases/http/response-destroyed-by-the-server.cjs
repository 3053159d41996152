// claim: A response that the server destroys aborts its request and closes after the call, without finish.
// rules: HTTP-3
// needs: http, http-extras, net
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const GET = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';

(async () => {
  const server = http.createServer((request, response) => {
    for (const name of ['aborted', 'close']) request.on(name, () => console.log('request', name));
    for (const name of ['finish', 'close']) response.on(name, () => console.log('response', name));
    response.destroy();
    console.log('returned');
    server.close();
  });
  net
    .connect(await listen(server))
    .on('error', () => {})
    .resume()
    .write(GET);
})();
