// claim: A name lookup in beforeExit is a request, which revives the loop.
// rules: DNS-1, EXIT-1, LOOP-7
// needs: process, dns
// tier: documented
const dns = require('dns');

let revived = false;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (!revived) dns.lookup('localhost', 4, () => console.log('lookup'));
  revived = true;
});
