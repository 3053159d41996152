// claim: A request body that is a stream is sent as it is produced.
// rules: FETCH-1
// needs: fetch, http, web-streams
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  let source;
  const body = new ReadableStream({
    start(given) {
      source = given;
      source.enqueue(new Uint8Array(1));
    },
  });
  const server = http.createServer((request, response) => {
    request.once('data', () => {
      console.log('first part');
      source.close();
    });
    request.on('end', () => {
      console.log('end');
      response.setHeader('connection', 'close').end();
    });
  });
  const { port } = await listen(server);
  console.log(
    (await fetch(`http://127.0.0.1:${port}/`, { method: 'POST', body, duplex: 'half' })).status,
  );
  server.close();
})();
