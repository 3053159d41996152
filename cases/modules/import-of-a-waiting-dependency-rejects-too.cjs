// claim: An import() of a module that is already suspended as a dependency is rejected when it throws.
// rules: MOD-2
// needs: esm, fs, immediates
// tier: stable
// events: throwing | trunk rejected | leaf rejected
// before: throwing < trunk rejected
// before: throwing < leaf rejected

const fs = require('node:fs');

fs.writeFileSync('leaf.mjs', 'await new Promise((_, reject) => globalThis.leafWaits(reject));');
fs.writeFileSync('trunk.mjs', "import './leaf.mjs';");

const load = (name) => import(`./${name}.mjs`).catch(() => console.log(`${name} rejected`));

globalThis.leafWaits = (reject) => {
  setImmediate(() => {
    load('leaf');
    setImmediate(() => {
      console.log('throwing');
      reject(new Error('broken'));
    });
  });
};
load('trunk');
