// claim: A client that leaves during its upload gives aborted, the response's close, and the request's error and close.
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

(async () => {
  const server = http.createServer((request, response) => {
    for (const name of ['aborted', 'end', 'close'])
      request.on(name, () => console.log('request', name));
    request.on('error', (error) => console.log('request error', error.code ?? error.message));
    for (const name of ['finish', 'close']) response.on(name, () => console.log('response', name));
    request.once('data', () => client.destroy()).on('close', () => server.close());
  });
  const client = net.connect(await listen(server));
  client.write('PUT / HTTP/1.1\r\nHost: here\r\nContent-Length: 50\r\n\r\nhalf');
})();
