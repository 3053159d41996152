// claim: A fetch is settled from a microtask of poll.
// rules: FETCH-1
// needs: fetch, http, http-extras, immediates, next-tick
// tier: stable
// Generated from cases/tables.
const http = require('node:http');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

// Gives the order of an immediate queued beside the call, the answer, and what the answer queues.
function ask(call) {
  return new Promise((resolve) => {
    const order = [];
    const note = (name) => () => order.push(name) === 6 && resolve(order.join(', '));
    setImmediate(call, () => {
      note('answer')();
      setTimeout(note('timer'), 1);
      setImmediate(note('immediate'));
      Promise.resolve().then(note('promise'));
      process.nextTick(note('tick'));
      spin(3);
    });
    setImmediate(note('sibling'));
  });
}

let server, url;

const calls = {
  response: (done) => fetch(url).then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    server = http.createServer((_, response) => response.end('body'));
    url = `http://127.0.0.1:${(await listen(server)).port}`;
    console.log(`${name}: ${await ask(call)}`);
    server.close();
    server.closeAllConnections();
  }
  clearTimeout(keepAlive);
})();
