// claim: Listening without a host binds at once and emits listening on a tick, in order with other ticks.
// rules: NET-1
// needs: next-tick, net
// tier: stable
const net = require('net');

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('earlier tick'));
const server = net.createServer().listen(0, () => {
  console.log('listening');
  server.close();
});
process.nextTick(() => console.log('later tick'));
console.log(server.address() ? 'bound on return' : 'not bound on return');
