// claim: A socket that answers itself without end still lets an immediate run.
// rules: UDP-2
// needs: immediates, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
const send = (text) => socket.send(text, socket.address().port, '127.0.0.1');
let yielded = false;
socket.on('message', (bytes) => {
  if (`${bytes}` === 'first')
    setImmediate(() => {
      yielded = true;
    });
  if (!yielded) return send('again');
  console.log('the immediate got its turn');
  socket.close();
});
socket.bind(0, '127.0.0.1', () => send('first'));
