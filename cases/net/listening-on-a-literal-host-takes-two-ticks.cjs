// claim: Listening on a literal address binds on one tick and emits listening on the next, ahead of promises.
// rules: NET-1
// needs: next-tick, net
// tier: stable
const net = require('net');

Promise.resolve().then(() => console.log('promise'));
const server = net.createServer().listen(0, '127.0.0.1', () => {
  console.log('listening');
  server.close();
});
const report = (when) => console.log(`${when}: ${server.address() ? 'bound' : 'not bound'}`);
process.nextTick(report, 'first tick');
report('on return');
