// claim: Requests that wait for an agent's only socket get it in order, each after the one before has closed, but for a destroyed one.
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
  const options = {
    ...(await listen(server)),
    agent: new http.Agent({ keepAlive: true, maxSockets: 1 }),
  };
  const requests = ['a', 'b', 'c', 'd'].map((name) =>
    http
      .get(options)
      .on('socket', say(`${name} socket`))
      .on('close', say(`${name} close`)),
  );
  requests[1].on('error', () => {}).destroy();
  requests[3].on('close', () => server.close());
})();
