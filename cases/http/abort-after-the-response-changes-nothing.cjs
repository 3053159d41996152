// claim: An abort or destroy() after a request has closed gives no event, and spares its kept socket.
// rules: HTTP-5
// needs: abort, http, http-extras, immediates
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const stop = new AbortController();
  const server = http.createServer((_, response) => response.end());
  const request = http.get({
    ...(await listen(server)),
    agent: new http.Agent({ keepAlive: true }),
    signal: stop.signal,
  });
  await event(request, 'close');
  request.on('close', () => console.log('close'));
  request.on('error', (error) => console.log('error', error.code ?? error.message));
  stop.abort();
  request.destroy();
  await turn();
  console.log('socket destroyed', request.socket.destroyed);
  server.close();
})();
