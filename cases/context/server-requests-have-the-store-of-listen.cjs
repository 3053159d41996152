// claim: A request listener has the store in which the server listened, and a body's end does not get the listener's own.
// rules: CONTEXT-3, CONTEXT-7
// needs: async-context, http, net
// tier: stable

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

(async () => {
  const server = http.createServer((request, response) => {
    console.log('request', storage.getStore());
    storage.run('handler', () => {
      request
        .on('end', () => {
          console.log('end', storage.getStore());
          response.end();
          server.close();
        })
        .resume();
      client.write('body');
    });
  });
  const client = net.connect(await storage.run('listened', listen, server)).resume();
  client.write('PUT / HTTP/1.1\r\nHost: here\r\nConnection: close\r\nContent-Length: 4\r\n\r\n');
})();
