// claim: After code resumes from awaiting a name lookup, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, dns
// tier: stable
const dns = require('dns');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

async function main() {
  await dns.promises.lookup('localhost', 4);
  console.log('resumed');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
}
main();
