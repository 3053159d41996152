// claim: After a response's end, its request closes from a tick, and only then is the socket free.
// rules: HTTP-6
// needs: http, http-extras, next-tick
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
  const server = http.createServer((_, response) => response.end('body'));
  const agent = new http.Agent({ keepAlive: true }).on('free', () => {
    console.log('free');
    server.close();
  });
  const request = http.get({ ...(await listen(server)), agent }).on('close', say('request close'));
  request.on('response', (response) =>
    response.resume().on('end', () => {
      console.log('end');
      process.nextTick(say('tick of end'));
    }),
  );
})();
