// claim: Two stats.
// rules: none
// tier: quirk
const fs = require('node:fs');
fs.stat('.', () => console.log('first'));
fs.stat('.', () => console.log('second'));
