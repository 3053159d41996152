// claim: A module that threw after an await is not run again, and a later import() rejects too.
// rules: MOD-1
// needs: esm, fs, top-level-await
// tier: stable

import fs from 'node:fs';

fs.writeFileSync(
  'broken.mjs',
  `console.log('module runs');
   await null;
   throw new Error('broken');`,
);
for (const attempt of [1, 2]) {
  await import('./broken.mjs').catch((error) => console.log(`import ${attempt}: ${error.message}`));
}
