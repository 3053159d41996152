// claim: A waiting request gets a new socket when the one in use is dropped.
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
  const server = http.createServer((request, response) =>
    request.url === '/drop' ? response.destroy() : response.end(),
  );
  const options = {
    ...(await listen(server)),
    agent: new http.Agent({ keepAlive: true, maxSockets: 1 }),
  };
  http.get({ ...options, path: '/drop' }).on('error', say('first failed'));
  http.get(options, (response) => {
    console.log('second answered');
    response.resume();
    server.close();
  });
})();
