// claim: Two readFiles.
// rules: none
// tier: quirk
const fs = require('node:fs');
fs.readFile(__filename, () => console.log('first'));
fs.readFile(__filename, () => console.log('second'));
