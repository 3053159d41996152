// claim: A request that was read to its end closes without waiting for its response, and is not aborted when the client leaves.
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
    for (const name of ['aborted', 'end', 'close'])
      request.on(name, () => console.log('request', name));
    request.on('error', (error) => console.log('request error', error.code ?? error.message));
    request.resume().on('close', () => client.destroy());
    response.on('close', () => {
      console.log('response close');
      server.close();
    });
  });
  const client = net.connect(await listen(server));
  client.write(GET);
})();
