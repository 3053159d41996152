// claim: Datagrams that wait together are all delivered before the immediates.
// rules: UDP-2
// needs: immediates, udp
// tier: stable
const dgram = require('dgram');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// Nothing tells when a datagram has arrived, so each attempt gives the kernel longer. A loop that
// delivers only some of what waits fails every attempt.
const ATTEMPTS = 50;
const socket = dgram.createSocket('udp4');
let attempts = 0;
let received;
let immediateRan;

function attempt() {
  attempts++;
  received = 0;
  immediateRan = false;
  const { port } = socket.address();
  socket.send('a', port, '127.0.0.1');
  socket.send('b', port, '127.0.0.1');
  socket.send('c', port, '127.0.0.1', () => spin(attempts));
}

socket.on('message', () => {
  if (++received === 1) {
    setImmediate(() => {
      immediateRan = true;
    });
  }
  if (received < 3) return;
  if (immediateRan && attempts < ATTEMPTS) return setImmediate(attempt);
  console.log(`all three before the immediate: ${!immediateRan}`);
  socket.close();
});
socket.bind(0, '127.0.0.1', attempt);
