// claim: An HTTP request reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, http
// tier: stable
// Generated from cases/tables.
const http = require('node:http');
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

let server, options;

const calls = {
  socket: (done) =>
    http
      .get(options)
      .on('socket', done)
      .on('error', () => {}),
  finish: (done) =>
    http
      .get(options)
      .on('finish', done)
      .on('error', () => {}),
  response: (done) => http.get(options, (response) => done(response.resume())),
  data: (done) => http.get(options, (response) => response.once('data', done)),
  end: (done) => http.get(options, (response) => response.resume().on('end', done)),
  close: (done) => http.get(options).on('close', done),
  error: (done) => http.get({ ...options, path: '/drop' }).on('error', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    server = http.createServer((request, response) =>
      request.url === '/drop' ? response.destroy() : response.end('body'),
    );
    options = { ...(await listen(server)), agent: false };
    console.log(`${name}: ${await ask(call)}`);
    server.close();
  }
  clearTimeout(keepAlive);
})();
