// claim: A server closes a kept connection when keepAliveTimeout has passed.
// rules: HTTP-8
// needs: http, http-extras, net
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const say = (text) => () => console.log(text);

const GET = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';

(async () => {
  const server = http.createServer(
    { keepAliveTimeout: 1, keepAliveTimeoutBuffer: 0 },
    (_, response) => response.end(),
  );
  const client = net.connect(await listen(server));
  client
    .once('data', say('response'))
    .on('close', () => {
      console.log('close');
      server.close();
    })
    .write(GET);
})();
