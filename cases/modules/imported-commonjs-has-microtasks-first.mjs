// claim: A CommonJS file loaded by import() also has its promises before its ticks.
// rules: TICK-6
// needs: next-tick, esm, fs
// tier: stable

import { writeFileSync } from 'node:fs';

writeFileSync(
  'imported.cjs',
  `process.nextTick(() => console.log('tick'));
   Promise.resolve().then(() => console.log('promise'));`,
);
await import('./imported.cjs');
