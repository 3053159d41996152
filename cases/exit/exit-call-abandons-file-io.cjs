// claim: process.exit does not deliver file I/O that is in flight.
// rules: EXIT-3
// needs: process, fs
// tier: documented
// cites: node:process#processexitcode

const fs = require('fs');

fs.readFile(__filename, () => console.log('readFile'));
console.log('script');
process.exit();
