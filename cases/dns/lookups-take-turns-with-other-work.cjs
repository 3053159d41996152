// claim: Waiting lookups share one place in the pool's queue, so later file work overtakes all but the first.
// rules: POOL-2
// needs: process, fs, crypto, dns
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const crypto = require('crypto');
const dns = require('dns');
const fs = require('fs');

// Queues work behind a long hash. The run is void if the pool's one thread got past the hash.
function whilePoolIsBusy(queueWork) {
  crypto.pbkdf2('password', 'salt', 40000, 32, 'sha256', () => {});
  fs.mkdir('marker', () => {});
  queueWork();
  if (fs.existsSync('marker')) process.exit(75);
}

whilePoolIsBusy(() => {
  for (const n of [1, 2, 3]) dns.lookup('localhost', 4, () => console.log(`lookup ${n}`));
  for (const n of [1, 2]) fs.stat('.', () => console.log(`stat ${n}`));
});
