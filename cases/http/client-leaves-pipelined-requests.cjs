// claim: A client that leaves aborts each of its unanswered requests in order, and closes each response.
// rules: HTTP-3
// needs: http, http-extras, net, process
// tier: quirk

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const GET = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';

(async () => {
  const closed = [];
  const server = http.createServer((request, response) => {
    request.on('aborted', () => console.log('aborted', request.url));
    response.on('close', () => closed.push(request.url));
    if (request.url === '/b') {
      client.destroy();
      server.close();
    }
  });
  const client = net.connect(await listen(server));
  client.write(GET.replace('/', '/a') + GET.replace('/', '/b'));
  process.on('exit', () => console.log('closed', closed.sort().join(' ')));
})();
