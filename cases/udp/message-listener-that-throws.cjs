// claim: The ticks of a message listener that throws run after the handler and before the first immediate.
// rules: TICK-8, VER-8
// needs: next-tick, immediates, process, udp
// tier: quirk
const dgram = require('dgram');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const socket = dgram.createSocket('udp4');
socket.on('message', () => {
  socket.unref();
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  throw new Error('failure');
});
socket.bind(0, '127.0.0.1', () => socket.send('x', socket.address().port, '127.0.0.1'));
