// claim: A module loaded by import() runs in a microtask, so its promises beat its ticks.
// rules: TICK-6
// needs: next-tick, esm, fs
// tier: stable

const fs = require('fs');

fs.writeFileSync(
  'imported.mjs',
  `process.nextTick(() => console.log('tick'));
   Promise.resolve().then(() => console.log('promise'));`,
);
import('./imported.mjs');
