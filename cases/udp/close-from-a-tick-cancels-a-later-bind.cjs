// claim: A socket that is closed by another's listening event emits close, and never its own listening.
// rules: UDP-1
// needs: udp
// tier: stable
const dgram = require('dgram');

const [first, second] = [dgram.createSocket('udp4'), dgram.createSocket('udp4')];
first.bind(0, '127.0.0.1', () => {
  console.log('first listening');
  second.close(() => console.log('second close'));
  first.close();
});
second.bind(0, '127.0.0.1', () => console.log('second listening'));
