// claim: A kept socket that the server closes gives no error, and the next request gets a new one.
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
  const options = { ...(await listen(server)), agent: new http.Agent({ keepAlive: true }) };
  const first = http.get(options).on('error', say('error'));
  await event(first, 'close');
  server.closeIdleConnections();
  await event(first.socket, 'close');
  const second = http.get(options);
  await event(second, 'close');
  console.log('reused', second.reusedSocket);
  server.close();
})();
