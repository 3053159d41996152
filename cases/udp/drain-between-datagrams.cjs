// claim: Datagrams arrive one event each and in order, an empty one too, with a drain after each.
// rules: UDP-1, TICK-3
// needs: next-tick, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.on('message', (bytes) => {
  console.log(`message "${bytes}"`);
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  if (`${bytes}` === 'last') socket.close();
});
socket.bind(0, '127.0.0.1', () => {
  for (const text of ['first', '', 'last']) socket.send(text, socket.address().port, '127.0.0.1');
});
