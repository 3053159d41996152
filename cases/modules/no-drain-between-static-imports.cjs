// claim: A promise callback of an imported module waits until its importer has run.
// rules: MOD-1
// needs: esm, fs
// tier: documented
// cites: ecma262#sec-innermoduleevaluation
// cites: ecma262#sec-jobs

const fs = require('fs');

fs.writeFileSync(
  'first.mjs',
  `Promise.resolve().then(() => console.log('promise of first'));
   console.log('first');`,
);
fs.writeFileSync('parent.mjs', "import './first.mjs'; console.log('parent');");
import('./parent.mjs');
