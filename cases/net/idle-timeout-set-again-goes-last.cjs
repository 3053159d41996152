// claim: Setting the same idle timeout again moves it behind the timers made meanwhile, and it fires once.
// rules: NET-10
// needs: net
// tier: stable
const net = require('net');

const socket = new net.Socket().on('timeout', () => console.log('timeout'));
socket.setTimeout(1);
setTimeout(() => console.log('timer between'), 1);
socket.setTimeout(1);
setTimeout(() => console.log('timer after'), 1);
