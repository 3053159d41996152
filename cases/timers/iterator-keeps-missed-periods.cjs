// claim: Periods that pass while the consumer is busy are delivered without another turn.
// rules: API-7
// needs: immediates, timers-promises
// tier: stable

const timers = require('timers/promises');

(async () => {
  const iterator = timers.setInterval(1);
  await iterator.next();
  // These share the interval's list, so it fires at least once before each of them.
  for (let i = 0; i < 3; i++) await timers.setTimeout(1);
  setImmediate(() => console.log('immediate'));
  for (const period of [1, 2, 3]) {
    await iterator.next();
    console.log(`kept period ${period}`);
  }
  await iterator.return();
})();
