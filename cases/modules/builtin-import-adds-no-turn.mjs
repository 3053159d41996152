// claim: Static imports of built-in modules do not move the entry into the loop.
// rules: LOOP-2, VER-6
// needs: immediates, timer-objects, esm
// tier: quirk

import { setImmediate, setTimeout } from 'node:timers';

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 1);
spin(3);
