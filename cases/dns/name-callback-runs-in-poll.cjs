// claim: After a name lookup's callback come its tick, its promise, its immediate and then its overdue timer.
// rules: DNS-1, TICK-3, IMM-3, POOL-2
// needs: next-tick, immediates, dns
// tier: stable
const dns = require('dns');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

dns.lookup('localhost', 4, () => {
  console.log('lookup');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
Promise.resolve().then(() => console.log('first promise'));
