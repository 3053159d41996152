// claim: end() on a response whose whole body is already sent gives finish from a tick.
// rules: HTTP-9
// needs: http, http-extras, immediates, net, next-tick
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
  const server = http.createServer((_, response) => {
    response.setHeader('content-length', 4).write('body', () =>
      setImmediate(() => {
        response.on('finish', say('finish')).end();
        console.log('returned');
        process.nextTick(say('tick'));
        server.close();
      }),
    );
  });
  net
    .connect(await listen(server))
    .resume()
    .write(GET.replace('here', 'here\r\nConnection: close'));
})();
