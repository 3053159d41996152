// claim: A time-out is emitted by the request, the response and the server, and destroys the socket only if nobody listens.
// rules: HTTP-8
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

const say = (text) => () => console.log(text);

(async () => {
  const server = http.createServer(async (request, response) => {
    request.once('timeout', say('request timeout'));
    response.once('timeout', say('response timeout'));
    request.socket.setTimeout(1);
    await event(server, 'timeout');
    console.log('server timeout, destroyed', request.socket.destroyed);
    request.socket.setTimeout(2);
    await event(response, 'close');
    console.log('closed');
    server.close();
  });
  net
    .connect(await listen(server))
    .on('error', () => {})
    .resume()
    .write('PUT / HTTP/1.1\r\nHost: here\r\nContent-Length: 9\r\n\r\n');
})();
