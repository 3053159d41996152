// claim: A request's time-out only emits timeout, and the response can still come.
// rules: HTTP-5
// needs: events, http, http-extras
// tier: documented
// cites: node:http#event-timeout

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
  const request = http.get({ ...(await listen(server)), agent: false, timeout: 1 });
  const [[, response]] = await Promise.all([
    events.once(server, 'request'),
    event(request, 'timeout'),
  ]);
  console.log('timeout');
  response.end();
  console.log((await event(request, 'response')).resume().statusCode);
  server.close();
})();
