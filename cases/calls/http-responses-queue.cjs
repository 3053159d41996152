// claim: A small or refused write to an HTTP response calls back from a tick that the call queues.
// rules: HTTP-9
// needs: events, http, http-extras, immediates, net, next-tick
// tier: stable
// Generated from cases/tables.
const events = require('node:events');
const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

function ask(call) {
  return new Promise((resolve) => {
    let now = 'inside the call';
    const enter = (stage) => {
      now = stage;
    };
    setImmediate(() => {
      Promise.resolve().then(() => {
        now = 'in a microtask';
        process.nextTick(enter, 'in a tick behind the microtasks');
      });
      call(() => resolve(now));
      now = 'in a tick that the call queued';
      process.nextTick(enter, 'in a later tick');
    });
    setImmediate(enter, 'in a later phase');
  });
}

let server, client, response;

const calls = {
  end: (done) => response.end('body', done),
  'write without a body': (done) => response.writeHead(204).write('body', done),
  'write after end': (done) => response.end().write('body', done),
  'end with data after end': (done) => response.end().end('body', done),
  'write after destroy': (done) => response.destroy().write('body', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    server = http.createServer();
    client = net.connect(await listen(server)).on('error', () => {});
    client.write('GET / HTTP/1.1\r\nHost: here\r\n\r\n');
    [, response] = await events.once(server, 'request');
    response.on('error', () => {});
    console.log(`${name}: ${await ask(call)}`);
    client.destroy();
    server.close();
  }
  clearTimeout(keepAlive);
})();
