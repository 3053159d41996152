// claim: A fetch without an answer keeps the loop alive until it is closed.
// rules: LIVE-2
// needs: abort, fetch, net, timer-objects
// tier: stable
// Generated from cases/tables.
const net = require('node:net');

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

(async () => {
  const server = net.createServer((peer) => peer.on('error', () => {}).unref()).unref();
  const { port } = await listen(server);
  const stop = new AbortController();
  fetch(`http://127.0.0.1:${port}/`, { signal: stop.signal }).catch(() => {});
  await event(await event(server, 'connection'), 'data');
  await held();
  console.log('held while open');
  stop.abort();
  await event(process, 'beforeExit');
  console.log('released once closed');
})();
