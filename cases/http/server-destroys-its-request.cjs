// claim: Destroying a server's request emits aborted at once, and its error and close later.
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
  const server = http.createServer((request) => {
    for (const name of ['aborted', 'close']) request.on(name, () => console.log(name));
    request.on('error', (error) => console.log('error', error.code ?? error.message));
    request.destroy(new Error('stop'));
    console.log('returned');
    server.close();
  });
  net
    .connect(await listen(server))
    .on('error', () => {})
    .resume()
    .write(GET);
})();
