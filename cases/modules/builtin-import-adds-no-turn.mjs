// claim: Static imports of built-in modules do not move the entry into the loop.
// rules: TICK-7, VER-6
// needs: next-tick, immediates, timer-objects, process, esm
// tier: quirk

import { nextTick } from 'node:process';
import { setImmediate, setTimeout } from 'node:timers';

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 1);
nextTick(() => console.log('tick'));
spin(3);
