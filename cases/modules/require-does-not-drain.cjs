// claim: No tick or promise runs before, inside or directly after a require.
// rules: MOD-1, TICK-3
// needs: next-tick, require, fs
// tier: documented

const fs = require('fs');

fs.writeFileSync(
  'required.cjs',
  `process.nextTick(() => console.log('tick of the module'));
   console.log('required module');`,
);
Promise.resolve().then(() => console.log('promise of the entry'));
require('./required.cjs');
console.log('after require');
