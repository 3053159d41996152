// claim: An error in a module loaded by import() rejects the promise and is no uncaught exception.
// rules: MOD-1
// needs: process, esm, fs
// tier: documented
// cites: ecma262#sec-ContinueDynamicImport

const fs = require('fs');

fs.writeFileSync('broken.mjs', "throw new Error('broken');");
process.on('uncaughtException', () => console.log('uncaughtException'));
import('./broken.mjs').catch((error) => console.log(`catch ${error.message}`));
