// claim: A second close() does not throw: its callback gets ERR_SERVER_NOT_RUNNING after the first has run.
// rules: CLOSE-4
// needs: net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  server.close(() => console.log('first close'));
  server.close((error) => console.log(`second close: ${error.code}`));
  console.log('both returned');
});
