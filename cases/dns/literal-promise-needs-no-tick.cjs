// claim: The promise form of a literal lookup is settled at once, so its handler runs ahead of a later promise's.
// rules: DNS-1
// needs: next-tick, dns
// tier: stable
const dns = require('dns');

dns.promises.lookup('127.0.0.1').then(({ address }) => console.log(`lookup ${address}`));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
