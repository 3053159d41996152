// claim: An abort closes a datagram socket, which emits close from a tick and lets go of the loop.
// rules: NET-13
// needs: abort, net-extras, next-tick, udp
// tier: stable

const dgram = require('node:dgram');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

(async () => {
  const stop = new AbortController();
  const socket = dgram.createSocket({ type: 'udp4', signal: stop.signal });
  await event(socket.bind(0, '127.0.0.1'), 'listening');
  socket.on('close', say('close'));
  stop.abort();
  console.log('aborted');
  process.nextTick(say('tick'));
})();
