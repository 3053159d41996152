// claim: A request on a kept socket has its own store, not that of the request that opened the socket.
// rules: CONTEXT-7
// needs: async-context, http, immediates
// tier: stable

const http = require('node:http');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const showStore = (place) => () => console.log(place, storage.getStore());

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const server = http.createServer((request, response) =>
    request.url === '/drop' ? response.destroy() : response.end('body'),
  );
  const options = { ...(await listen(server)), agent: new http.Agent({ keepAlive: true }) };
  for (const [store, path] of [
    ['first', '/'],
    ['second', '/'],
    ['third', '/drop'],
  ]) {
    const request = storage.run(store, () => http.get({ ...options, path }));
    request.on('response', (response) => response.resume().on('end', showStore('end')));
    request.on('response', showStore('response')).on('error', showStore('error'));
    await event(request, 'close');
    await turn();
  }
  server.close();
})();
