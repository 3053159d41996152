// claim: A socket that has reported a refused datagram goes on receiving, and reports the next.
// rules: UDP-2, LOOP-7
// needs: immediates, udp
// tier: stable
const dgram = require('dgram');

// Connected to itself, this socket holds its port and refuses everybody else.
const deaf = dgram.createSocket('udp4').unref();
deaf.bind(0, '127.0.0.1', () => deaf.connect(deaf.address().port, '127.0.0.1', knock));

function knock() {
  const socket = dgram.createSocket('udp4');
  let refusals = 0;
  socket.on('error', (error) => {
    console.log(error.code);
    if (++refusals === 2) socket.close();
    else setImmediate(() => socket.send('second'));
  });
  socket.bind(0, '127.0.0.1');
  socket.connect(deaf.address().port, '127.0.0.1', () => socket.send('first'));
}
