// claim: A module stuck in top-level await does not affect the status when a script imported it.
// rules: MOD-2, EXIT-2
// needs: process, esm, fs
// tier: stable

const fs = require('fs');

fs.writeFileSync('stuck.mjs', "console.log('waiting'); await new Promise(() => {});");
process.on('exit', (code) => console.log(`exit ${code}`));
import('./stuck.mjs').then(() => console.log('import settled'));
