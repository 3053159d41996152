// claim: A literal lookup made in a microtask is a tick, so it waits for the other microtasks.
// rules: TICK-2
// needs: immediates, dns
// tier: stable
const dns = require('dns');

Promise.resolve().then(() => {
  dns.lookup('::1', (_error, _address, family) => console.log(`family ${family}`));
  Promise.resolve().then(() => console.log('next promise'));
});
setImmediate(() => console.log('immediate'));
