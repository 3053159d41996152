// claim: A second lookup of the same name goes through the pool again, behind that turn's immediates.
// rules: DNS-1
// needs: immediates, dns
// tier: stable
const dns = require('dns');

dns.lookup('localhost', 4, () => {
  console.log('first lookup');
  dns.lookup('localhost', 4, () => console.log('second lookup'));
  setImmediate(() => console.log('immediate'));
});
