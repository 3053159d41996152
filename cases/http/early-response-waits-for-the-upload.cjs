// claim: A request whose response has already ended closes only after its own finish.
// rules: HTTP-6
// needs: http, http-extras, immediates
// tier: quirk

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const server = http.createServer((_, response) => response.end());
  const request = http.request({
    ...(await listen(server)),
    method: 'PUT',
    agent: new http.Agent({ keepAlive: true }),
  });
  for (const name of ['finish', 'close']) request.on(name, () => console.log(name));
  request.write('part');
  await event((await event(request, 'response')).resume(), 'close');
  await turn();
  console.log('ending');
  request.end().on('close', () => server.close());
})();
