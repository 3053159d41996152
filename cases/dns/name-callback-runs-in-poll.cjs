// claim: After a name lookup's callback, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, dns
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
  spin(5);
});
