// claim: No tick or promise runs before, inside or directly after a require.
// rules: MOD-1
// needs: next-tick, require, fs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: ecma262#sec-jobs
// events: required module | after require | tick of the module | promise of the entry
// before: required module < after require < tick of the module
// before: after require < promise of the entry

const fs = require('fs');

fs.writeFileSync(
  'required.cjs',
  `process.nextTick(() => console.log('tick of the module'));
   console.log('required module');`,
);
Promise.resolve().then(() => console.log('promise of the entry'));
require('./required.cjs');
console.log('after require');
