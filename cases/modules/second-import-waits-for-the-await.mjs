// claim: A second import() of a module that is suspended waits until the module has finished.
// rules: MOD-2
// needs: esm, fs, top-level-await
// tier: stable

import fs from 'node:fs';

fs.writeFileSync(
  'slow.mjs',
  `await new Promise((resolve) => setTimeout(resolve, 1));
   console.log('module finished');`,
);
const imported = () => console.log('imported');
import('./slow.mjs').then(imported);
import('./slow.mjs').then(imported);
