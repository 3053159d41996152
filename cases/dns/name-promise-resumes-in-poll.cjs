// claim: Code that awaits a name lookup resumes in a microtask inside poll: promise, tick, immediate, timer.
// rules: DNS-1, TICK-2, POOL-2
// needs: next-tick, immediates, dns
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
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
}
main();
