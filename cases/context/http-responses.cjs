// claim: A small or refused write to an HTTP response calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, events, http, http-extras, net
// tier: stable
// Generated from cases/tables.
const events = require('node:events');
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

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

let server, client, response;

const calls = {
  end: (done) => response.end('body', done),
  'write without a body': (done) => response.writeHead(204).write('body', done),
  'write after end': (done) => response.end().write('body', done),
  'end with data after end': (done) => response.end().end('body', done),
  'write after destroy': (done) => response.destroy().write('body', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    server = http.createServer();
    client = net.connect(await listen(server)).on('error', () => {});
    client.write('GET / HTTP/1.1\r\nHost: here\r\n\r\n');
    [, response] = await events.once(server, 'request');
    response.on('error', () => {});
    console.log(`${name}: ${await ask(call)}`);
    client.destroy();
    server.close();
  }
  clearTimeout(keepAlive);
})();
