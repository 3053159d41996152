// claim: Lookups may use only half of the pool, so with two threads they end in call order.
// rules: POOL-2
// needs: process, dns
// tier: stable
// env: UV_THREADPOOL_SIZE=2
const dns = require('dns');

const order = [];
for (let n = 1; n <= 12; n++) dns.lookup('localhost', 4, () => order.push(n));
process.on('exit', () => console.log(order.join(' ')));
