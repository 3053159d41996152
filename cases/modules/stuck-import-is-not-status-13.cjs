// claim: A module stuck in top-level await does not affect the status when a script imported it.
// rules: EXIT-2
// needs: esm, fs
// tier: stable

const fs = require('fs');

fs.writeFileSync('stuck.mjs', "console.log('waiting'); await new Promise(() => {});");
import('./stuck.mjs').then(() => console.log('import settled'));
