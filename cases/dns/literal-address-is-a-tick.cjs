// claim: Looking up a literal address takes no pool trip: its callback is a tick, in order with other ticks.
// rules: DNS-1
// needs: next-tick, dns
// tier: stable
const dns = require('dns');

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('earlier tick'));
dns.lookup('127.0.0.1', (_error, address) => console.log(`lookup ${address}`));
process.nextTick(() => console.log('later tick'));
console.log('script ends');
