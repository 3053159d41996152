// claim: A port in use is reported by an error event on a tick, before promises and immediates.
// rules: UDP-1
// needs: immediates, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.bind(0, '127.0.0.1', () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  const rival = dgram.createSocket('udp4');
  rival.on('error', (error) => {
    console.log(error.code);
    rival.close();
    socket.close();
  });
  rival.bind(socket.address().port, '127.0.0.1');
  console.log('bind returned');
});
