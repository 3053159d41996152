// claim: Each of several datagrams is followed by its tick and then its promise.
// rules: UDP-1
// needs: next-tick, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
let received = 0;
socket.on('message', () => {
  console.log('message');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  if (++received === 3) socket.close();
});
socket.bind(0, '127.0.0.1', () => {
  for (const text of ['a', 'b', 'c']) socket.send(text, socket.address().port, '127.0.0.1');
});
