// claim: An HTTP request without an answer keeps the loop alive until it is closed.
// rules: LIVE-2
// needs: http, http-extras, net, timer-objects
// tier: stable
// Generated from cases/tables.
const http = require('node:http');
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
  const server = net.createServer().unref();
  const handle = http.get(await listen(server)).on('error', () => {});
  (await event(server, 'connection')).on('error', () => {}).unref();
  await held();
  console.log('held while open');
  handle.destroy();
  await event(process, 'beforeExit');
  console.log('released once closed');
})();
