// claim: An agent destroys a kept socket at its time-out, and the finished request does not hear of it.
// rules: HTTP-6
// needs: http, http-extras
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const say = (text) => () => console.log(text);

(async () => {
  const server = http.createServer((_, response) => response.end());
  const request = http.get({
    ...(await listen(server)),
    agent: new http.Agent({ keepAlive: true }),
    timeout: 1e6,
  });
  request.on('timeout', say('request timeout'));
  await event(request, 'close');
  await event(request.socket.setTimeout(1), 'close');
  console.log('socket closed');
  server.close();
})();
