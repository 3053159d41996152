// claim: An entry can loop over an interval, and beforeExit waits for its end.
// rules: MOD-2
// needs: timers-promises, process, esm
// tier: documented
// cites: node:esm#top-level-await
// cites: node:timers#timerspromisessetintervaldelay-value-options
// cites: node:process#event-beforeexit

import { setInterval } from 'node:timers/promises';

process.on('beforeExit', () => console.log('beforeExit'));
let rounds = 0;
for await (const value of setInterval(1, 'beat')) {
  console.log(value, ++rounds);
  if (rounds === 2) break;
}
console.log('module ends');
