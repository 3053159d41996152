// claim: import() never runs the module inside the call.
// rules: MOD-1
// needs: esm, fs
// tier: documented
// cites: ecma262#sec-ContinueDynamicImport

const fs = require('fs');

fs.writeFileSync('imported.mjs', "console.log('imported module');");
import('./imported.mjs').then(() => console.log('import settled'));
console.log('after the call');
