// claim: A client that leaves while a large write is blocked closes the response, with no drain, and the write calls back.
// rules: HTTP-3
// needs: buffer, http, http-extras, net
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const say = (text) => () => console.log(text);

const GET = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';

(async () => {
  const server = http.createServer((_, response) => {
    for (const name of ['drain', 'close']) response.on(name, () => console.log(name));
    response.write(Buffer.alloc(32 << 20), say('callback'));
    server.close();
  });
  const client = net.connect(await listen(server));
  client.once('data', () => client.destroy()).write(GET);
})();
