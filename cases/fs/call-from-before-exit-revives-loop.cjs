// claim: A file call made in beforeExit revives the loop, and beforeExit fires again after its callback.
// rules: EXIT-1
// needs: process, fs
// tier: documented
// cites: node:process#event-beforeexit
const fs = require('fs');

let revived = false;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (!revived) fs.stat('.', () => console.log('stat'));
  revived = true;
});
process.on('exit', () => console.log('exit'));
