// claim: fetch is fulfilled by the head alone, and each part of the body is read as it arrives.
// rules: FETCH-1
// needs: events, fetch, http
// tier: stable

const events = require('node:events');
const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = http.createServer();
  const { port } = await listen(server);
  const pending = fetch(`http://127.0.0.1:${port}/`);
  const [, response] = await events.once(server, 'request');
  response.writeHead(200, { connection: 'close' }).flushHeaders();
  const reader = (await pending).body.getReader();
  for (const part of 'ab') {
    response.write(part);
    console.log(String.fromCharCode(...(await reader.read()).value));
  }
  response.end();
  console.log('done', (await reader.read()).done);
  server.close();
})();
