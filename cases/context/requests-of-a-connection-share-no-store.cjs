// claim: A store that one request enters does not reach the next request on its connection.
// rules: CONTEXT-7
// needs: async-context, http, net
// tier: quirk

const http = require('node:http');
const net = require('node:net');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const GET = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';

(async () => {
  const server = http.createServer((_, response) => {
    console.log('request', storage.getStore());
    storage.enterWith('leaked');
    response.end();
  });
  const client = net.connect(await listen(server));
  for (let round = 0; round < 2; round++) {
    client.write(GET);
    await event(client, 'data');
  }
  client.destroy();
  server.close();
})();
