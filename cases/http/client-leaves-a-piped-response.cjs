// claim: A client that leaves fails a pipeline into its response, and that destroys the source.
// rules: HTTP-3, STREAM-9
// needs: http, net, node-streams
// tier: stable

const http = require('node:http');
const net = require('node:net');
const { PassThrough, pipeline } = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const GET = 'GET / HTTP/1.1\r\nHost: here\r\n\r\n';

(async () => {
  const source = new PassThrough();
  source.write('part');
  const server = http.createServer((_, response) =>
    pipeline(source, response, (error) => {
      console.log(error.code, 'source destroyed', source.destroyed);
      server.close();
    }),
  );
  const client = net.connect(await listen(server));
  client.once('data', () => client.end()).write(GET);
})();
