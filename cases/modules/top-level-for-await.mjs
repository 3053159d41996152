// claim: An entry can loop over an interval, and beforeExit waits for its end.
// rules: MOD-2, API-7, EXIT-1
// needs: timers-promises, process, esm
// tier: documented

import { setInterval } from 'node:timers/promises';

process.on('beforeExit', () => console.log('beforeExit'));
let rounds = 0;
for await (const value of setInterval(1, 'beat')) {
  console.log(value, ++rounds);
  if (rounds === 2) break;
}
console.log('module ends');
