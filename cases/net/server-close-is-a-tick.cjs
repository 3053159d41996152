// claim: An idle server's close event is a tick and does not wait for the close phase.
// rules: CLOSE-4
// needs: next-tick, immediates, net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  setImmediate(() => {
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('earlier tick'));
    server.close(() => console.log('close'));
    process.nextTick(() => console.log('later tick'));
  });
});
