// claim: An ES module loaded by require runs inside the call, and its ticks beat its promises.
// rules: TICK-6
// needs: next-tick, esm, require, fs
// tier: quirk

const fs = require('fs');

fs.writeFileSync(
  'required.mjs',
  `Promise.resolve().then(() => console.log('promise'));
   process.nextTick(() => console.log('tick'));
   console.log('required module');`,
);
require('./required.mjs');
console.log('after require');
