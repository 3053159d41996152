// claim: The ticks of a lookup callback that throws run after the handler and before the first immediate.
// rules: TICK-8, VER-8
// needs: next-tick, immediates, process, dns
// tier: quirk
const dns = require('dns');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
dns.lookup('localhost', 4, () => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  throw new Error('failure');
});
