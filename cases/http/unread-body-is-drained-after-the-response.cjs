// claim: A request that nobody reads ends and closes only after its response has finished.
// rules: HTTP-8
// needs: http, http-extras, net, timer-objects
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const server = http.createServer(async (request, response) => {
    for (const name of ['end', 'close']) request.on(name, () => console.log('request', name));
    for (const name of ['finish', 'close']) response.on(name, () => console.log('response', name));
    await held();
    response.end();
    server.close();
  });
  net
    .connect(await listen(server))
    .resume()
    .write('PUT / HTTP/1.1\r\nHost: here\r\nConnection: close\r\nContent-Length: 4\r\n\r\nbody');
})();
