// claim: When an awaiting module ends, its import resolves before those of its importers.
// rules: MOD-2
// needs: esm, fs, immediates
// tier: quirk

import fs from 'node:fs';

fs.writeFileSync('leaf.mjs', 'await new Promise((...settlers) => globalThis.leafWaits(settlers));');
fs.writeFileSync('branch.mjs', "import './leaf.mjs';");
fs.writeFileSync('twig.mjs', "import './leaf.mjs';");
fs.writeFileSync('trunk.mjs', "import './branch.mjs';");

const settlers = new Promise((resolve) => {
  globalThis.leafWaits = resolve;
});
for (const name of ['leaf', 'branch', 'twig', 'trunk']) {
  import(`./${name}.mjs`).then(() => console.log(`${name} resolved`));
  await settlers;
  await new Promise(setImmediate);
}
const [resolve] = await settlers;
resolve();
