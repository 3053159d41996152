// claim: While one import waits for a timer its sibling runs, and the importer waits for both.
// rules: MOD-2
// needs: esm, fs, top-level-await
// tier: documented
// cites: ecma262#sec-innermoduleevaluation
// cites: ecma262#sec-async-module-execution-fulfilled

const fs = require('fs');

fs.writeFileSync(
  'slow.mjs',
  `console.log('slow starts');
   await new Promise((resolve) => setTimeout(resolve, 1));
   console.log('slow ends');`,
);
fs.writeFileSync('quick.mjs', "console.log('quick');");
fs.writeFileSync('parent.mjs', "import './slow.mjs'; import './quick.mjs'; console.log('parent');");
import('./parent.mjs').then(() => console.log('import settled'));
