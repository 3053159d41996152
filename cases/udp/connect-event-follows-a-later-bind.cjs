// claim: The connect of a bound socket takes a tick longer than a bind, so a later bind is reported first.
// rules: UDP-1
// needs: udp
// tier: stable
const dgram = require('dgram');

const first = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
  first.connect(first.address().port, '127.0.0.1', () => {
    console.log('connect');
    first.close();
  });
  const second = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
    console.log('listening');
    second.close();
  });
});
