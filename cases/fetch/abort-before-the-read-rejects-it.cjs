// claim: A body that is still open when its fetch is aborted rejects a later read.
// rules: FETCH-2
// needs: abort, fetch, http, http-extras
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const settled = (name, promise) =>
  promise.then(
    () => console.log(name, 'fulfilled'),
    (error) => console.log(name, 'rejected', error.name ?? error),
  );

(async () => {
  const stop = new AbortController();
  const server = http.createServer((_, response) => response.write('part'));
  const { port } = await listen(server);
  const response = await fetch(`http://127.0.0.1:${port}/`, { signal: stop.signal });
  stop.abort();
  await settled('text', response.text());
  server.close();
  server.closeAllConnections();
})();
