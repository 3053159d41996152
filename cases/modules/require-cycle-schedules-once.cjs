// claim: Two modules that require each other each run, and queue their tick, once.
// rules: MOD-1
// needs: next-tick, require, fs
// tier: documented
// cites: node:modules#cycles
// cites: node:process#processnexttickcallback-args

const fs = require('fs');

const source = (name, other) => `
  process.nextTick(() => console.log('tick of ${name}'));
  require('./${other}.cjs');
  console.log('end of ${name}');`;
fs.writeFileSync('a.cjs', source('a', 'b'));
fs.writeFileSync('b.cjs', source('b', 'a'));
require('./a.cjs');
