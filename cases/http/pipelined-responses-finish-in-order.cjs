// claim: A pipelined response that is ended first finishes only after the one ahead of it.
// rules: HTTP-8
// needs: http, http-extras, immediates, net
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

const GET = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';

(async () => {
  const responses = [];
  const server = http.createServer(async (request, response) => {
    response.on('finish', () => console.log('finish', request.url));
    if (responses.push(response) < 2) return;
    response.end(() => {
      client.end();
      server.close();
    });
    await turn();
    console.log('ending the first');
    responses[0].end();
  });
  const client = net.connect(await listen(server)).resume();
  client.write(GET.replace('/', '/a') + GET.replace('/', '/b'));
})();
