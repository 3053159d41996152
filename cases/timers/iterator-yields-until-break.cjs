// claim: The interval iterator yields its value each period, and break lets the process end.
// rules: API-7
// needs: timers-promises
// tier: documented
// cites: node:timers#timerspromisessetintervaldelay-value-options

const timers = require('timers/promises');

(async () => {
  let rounds = 0;
  for await (const value of timers.setInterval(1, 'beat')) {
    console.log(value, ++rounds);
    if (rounds === 3) break;
  }
  console.log('left the loop');
})();
