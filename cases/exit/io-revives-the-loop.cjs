// claim: File I/O started in beforeExit completes, and beforeExit is emitted again.
// rules: EXIT-1
// needs: process, fs
// tier: documented
// cites: node:process#event-beforeexit

const fs = require('fs');

process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => fs.stat(__filename, () => console.log('stat')));
