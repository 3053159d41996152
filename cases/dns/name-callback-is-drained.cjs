// claim: A name lookup calls back after the script's promises, and is followed by its tick and then its promise.
// rules: DNS-1, TICK-3
// needs: next-tick, immediates, dns
// tier: stable
const dns = require('dns');

dns.lookup('localhost', 4, () => {
  console.log('lookup');
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
Promise.resolve().then(() => console.log('first promise'));
