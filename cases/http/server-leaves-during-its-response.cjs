// claim: A server that leaves during its response gives aborted, the request's close, and the response's error and close.
// rules: HTTP-4
// needs: http, http-extras, net
// tier: documented
// cites: node:http#httprequesturl-options-callback

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = net.createServer((peer) =>
    peer.once('data', () => peer.end('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nhalf')),
  );
  const request = http.get(await listen(server), (response) => {
    for (const name of ['aborted', 'end', 'close'])
      response.on(name, () => console.log('response', name));
    response.on('error', (error) => console.log('response error', error.code ?? error.message));
    response.resume();
    server.close();
  });
  request.on('close', () => console.log('request close'));
  request.on('error', (error) => console.log('request error', error.code ?? error.message));
})();
