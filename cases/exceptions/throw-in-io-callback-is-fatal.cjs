// claim: An uncaught error in an I/O callback gives exit but no beforeExit.
// rules: EXIT-5
// needs: immediates, process, fs
// tier: documented

const fs = require('fs');

process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  throw new Error('fatal');
});
