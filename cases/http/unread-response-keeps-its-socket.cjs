// claim: A response that has a listener but is not read keeps its request open, and one without a listener is drained.
// rules: HTTP-6
// needs: http, http-extras, timer-objects
// tier: stable

const http = require('node:http');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const say = (text) => () => console.log(text);

(async () => {
  const server = http.createServer((_, response) => response.end('body'));
  const options = { ...(await listen(server)), agent: new http.Agent({ keepAlive: true }) };
  await event(http.get(options), 'close');
  console.log('unheard response closed');
  const response = await event(http.get(options).on('close', say('closed')), 'response');
  await held();
  console.log('reading');
  response.resume().on('close', () => server.close());
})();
