// claim: A name that has been resolved before still waits its turn in the pool, in the promise form too.
// rules: DNS-1
// needs: fs, dns
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const dns = require('dns');
const fs = require('fs');

dns.promises.lookup('localhost', 4).then(() => {
  fs.stat('.', () => console.log('stat'));
  dns.promises.lookup('localhost', 4).then(() => console.log('second lookup'));
});
