// claim: After upgrade the request closes at once, and the socket keeps later data for a late listener.
// rules: HTTP-7
// needs: http, http-extras, next-tick, timer-objects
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
  const server = http.createServer().on('upgrade', (_, peer) => {
    peer.write('HTTP/1.1 101 OK\r\nConnection: upgrade\r\nUpgrade: echo\r\n\r\n');
    held().then(() => peer.pipe(peer));
  });
  const request = http.get({
    ...(await listen(server)),
    headers: { connection: 'upgrade', upgrade: 'echo' },
  });
  request.on('close', say('close')).on('upgrade', (_, socket) => {
    console.log('upgrade');
    process.nextTick(say('tick'));
    socket.write('echo');
    held()
      .then(held)
      .then(() =>
        socket.on('data', (chunk) => {
          console.log(String(chunk));
          socket.end();
        }),
      );
    server.close();
  });
})();
