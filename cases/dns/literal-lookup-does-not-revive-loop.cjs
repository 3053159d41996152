// claim: A literal lookup in beforeExit calls back without reviving the loop.
// rules: DNS-1, EXIT-2
// needs: process, dns
// tier: stable
const dns = require('dns');

process.on('beforeExit', () => {
  console.log('beforeExit');
  dns.lookup('127.0.0.1', () => console.log('lookup'));
});
process.on('exit', () => console.log('exit'));
