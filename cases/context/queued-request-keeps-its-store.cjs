// claim: A request that waited for an agent's only socket has its own store, whether that socket is kept or replaced.
// rules: CONTEXT-7
// needs: async-context, http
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

(async () => {
  const server = http.createServer((_, response) => response.end());
  const address = await listen(server);
  for (const keepAlive of [true, false]) {
    const agent = new http.Agent({ keepAlive, maxSockets: 1 });
    const get = () =>
      event(
        http.get({ ...address, agent }, (response) => {
          console.log('response', storage.getStore());
          response.resume();
        }),
        'close',
      );
    await Promise.all([storage.run('first', get), storage.run('second', get)]);
    agent.destroy();
  }
  server.close();
})();
