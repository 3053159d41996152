// claim: A module waiting for files keeps the loop alive, and beforeExit fires only once it has finished.
// rules: LOOP-7
// needs: process, fs, esm
// tier: documented
// cites: node:esm#top-level-await
// cites: node:process#event-beforeexit
import fs from 'node:fs';

process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
await fs.promises.writeFile('file', 'written');
console.log(await fs.promises.readFile('file', 'utf8'));
