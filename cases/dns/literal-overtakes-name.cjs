// claim: A literal lookup overtakes an earlier name lookup, even one whose work is done.
// rules: DNS-1
// needs: immediates, fs, dns
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const dns = require('dns');
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

dns.lookup('localhost', 4, () => console.log('name'));
finishPoolWork();
dns.lookup('127.0.0.1', () => console.log('literal'));
setImmediate(() => console.log('immediate'));
