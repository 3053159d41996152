// claim: When an awaiting module throws, the imports of its importers reject first, depth first.
// rules: MOD-3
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
  import(`./${name}.mjs`).catch(() => console.log(`${name} rejected`));
  await settlers;
  await new Promise(setImmediate);
}
const [, reject] = await settlers;
reject(new Error('broken'));
