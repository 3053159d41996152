// claim: File I/O started in beforeExit completes, and beforeExit is emitted again.
// rules: EXIT-1, LOOP-7
// needs: process, fs
// tier: documented

const fs = require('fs');

process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => fs.stat(__filename, () => console.log('stat')));
