// claim: A response holds back its writes until a tick, and calls them back in order.
// rules: HTTP-9
// needs: http, http-extras, immediates, next-tick
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const server = http.createServer(async (request, response) => {
    await turn();
    setImmediate(() => {
      response.write('a', say('first written'));
      response.write('b', () => {
        console.log('second written');
        response.end();
      });
      console.log('corked', request.socket.writableCorked);
      process.nextTick(() => console.log('corked', request.socket.writableCorked));
    });
  });
  http.get({ ...(await listen(server)), agent: false }).on('close', () => server.close());
})();
