// claim: After the client has left, a write fails later and end() gives no finish or second close.
// rules: HTTP-3
// needs: http, http-extras, immediates, net
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const GET = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';

(async () => {
  const server = http.createServer((_, response) => {
    for (const name of ['finish', 'close']) response.on(name, () => console.log(name));
    client.destroy();
    response.once('close', () =>
      setImmediate(() => {
        response.write('late', outcome('write'));
        response.end();
        console.log('returned');
        server.close();
      }),
    );
  });
  const client = net.connect(await listen(server));
  client.write(GET);
})();
