// claim: An uncaught error in an I/O callback gives status 1, and no beforeExit.
// rules: EXIT-5
// needs: process, fs
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:process#event-beforeexit

const fs = require('fs');

process.on('beforeExit', () => console.log('beforeExit'));
fs.stat(__filename, () => {
  console.log('stat');
  throw new Error('fatal');
});
