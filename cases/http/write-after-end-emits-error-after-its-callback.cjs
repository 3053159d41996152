// claim: A write after end() gives its error to the callback and then emits it, both after the call.
// rules: HTTP-9
// needs: http, http-extras
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

(async () => {
  const server = http.createServer();
  const request = http.request({ ...(await listen(server)), method: 'PUT', agent: false });
  request.once('error', (error) => {
    console.log('error', error.code);
    request.on('error', () => {}).destroy();
    server.close();
  });
  request.end().write('late', outcome('callback'));
  console.log('returned');
})();
