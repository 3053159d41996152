// claim: An interval iterator with ref false does not hold the process.
// rules: API-7
// needs: timers-promises
// tier: documented
// cites: node:timers#timerspromisessetintervaldelay-value-options

const timers = require('timers/promises');

const HOUR = 60 * 60 * 1000;

timers
  .setInterval(HOUR, 'beat', { ref: false })
  .next()
  .then(() => console.log('yielded'));
console.log('waiting');
