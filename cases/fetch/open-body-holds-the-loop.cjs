// claim: A pending read of a body holds the loop until the rest comes.
// rules: FETCH-1, LIVE-2
// needs: fetch, net, timer-objects
// tier: stable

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
  let socket;
  const server = net
    .createServer((peer) => {
      socket = peer
        .unref()
        .once('data', () => peer.write('HTTP/1.1 200 OK\r\nContent-Length: 4\r\n\r\nha'));
    })
    .unref();
  const text = (await fetch(`http://127.0.0.1:${(await listen(server)).port}/`)).text();
  await held();
  socket.end('lf');
  console.log(await text);
})();
