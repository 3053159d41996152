// claim: Datagrams that are sent together arrive together.
// rules: none
// tier: quirk
const socket = require('node:dgram').createSocket('udp4');
socket.on('message', (text) => {
  console.log(`message ${text}`);
  setImmediate(() => (`${text}` === 'b' ? socket.close() : console.log('immediate')));
});
socket.bind(0, '127.0.0.1', () => {
  for (const text of ['a', 'b']) socket.send(text, socket.address().port, '127.0.0.1');
});
