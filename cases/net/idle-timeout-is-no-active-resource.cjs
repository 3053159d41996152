// claim: A socket's idle timeout is not among the timers that hold the process.
// rules: API-9
// needs: process, net
// tier: stable
// shape: yes
const net = require('net');

const countTimers = () =>
  process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;

const socket = new net.Socket().setTimeout(1e8);
console.log(`with an idle timeout: ${countTimers()}`);
const timer = setTimeout(() => {}, 1e8);
console.log(`with a timer too: ${countTimers()}`);
clearTimeout(timer);
socket.destroy();
