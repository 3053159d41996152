// claim: A module that requires its importer sees unfinished exports, which are complete in its tick.
// rules: MOD-1
// needs: next-tick, require, fs
// tier: documented
// cites: node:modules#cycles
// cites: node:process#processnexttickcallback-args

const fs = require('fs');

fs.writeFileSync('outer.cjs', "require('./inner.cjs'); exports.ready = true;");
fs.writeFileSync(
  'inner.cjs',
  `const outer = require('./outer.cjs');
   console.log('while loading:', outer.ready);
   process.nextTick(() => console.log('in the tick:', outer.ready));`,
);
require('./outer.cjs');
