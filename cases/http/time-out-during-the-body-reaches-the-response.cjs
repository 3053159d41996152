// claim: A time-out during the body is emitted by the request and then by the response.
// rules: HTTP-5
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
  const server = http.createServer((_, response) => response.write('part'));
  const request = http.get({ ...(await listen(server)), agent: false });
  request.setTimeout(1e6, say('request timeout'));
  const response = await event(request, 'response');
  response.setTimeout(1, () => {
    console.log('response timeout');
    request.destroy();
    server.close();
  });
})();
