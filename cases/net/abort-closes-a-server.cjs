// claim: An abort closes a server at once, and a signal that was already aborted does so from a tick.
// rules: NET-13
// needs: abort, immediates, net, net-extras, next-tick, unix-sockets
// tier: stable

const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const stop = new AbortController();
  const first = net.createServer().listen({ path: 'first.sock', signal: stop.signal });
  await event(first.on('close', say('first close')), 'listening');
  stop.abort();
  console.log('listening', first.listening);
  await turn();
  const second = net
    .createServer()
    .on('close', say('second close'))
    .listen({ path: 'second.sock', signal: stop.signal });
  console.log('listening', second.listening);
  process.nextTick(() => console.log('in a tick', second.listening));
})();
