// claim: A name lookup in beforeExit is a request, which revives the loop.
// rules: EXIT-1
// needs: process, dns
// tier: documented
// cites: node:process#event-beforeexit
const dns = require('dns');

let revived = false;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (!revived) dns.lookup('localhost', 4, () => console.log('lookup'));
  revived = true;
});
