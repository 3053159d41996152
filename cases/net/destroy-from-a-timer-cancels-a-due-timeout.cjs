// claim: An idle timeout that is already due is skipped if an earlier timer destroys the socket.
// rules: NET-10, TIMER-14
// needs: net
// tier: stable
const net = require('net');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const socket = new net.Socket();
setTimeout(() => {
  console.log('first timer');
  socket.destroy();
}, 1);
socket.setTimeout(1, () => console.log('timeout'));
setTimeout(() => console.log('last timer'), 1);
spin(5);
