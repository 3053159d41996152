// claim: import() of a local file settles before the first immediate.
// rules: TICK-7, VER-6
// needs: immediates, esm, fs
// tier: quirk

import { writeFileSync } from 'node:fs';

writeFileSync('imported.mjs', "console.log('imported module');");
setImmediate(() => console.log('immediate'));
await import('./imported.mjs');
console.log('import settled');
