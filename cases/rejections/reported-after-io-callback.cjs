// claim: A rejection in an I/O callback is reported before the immediates.
// rules: REJ-1
// needs: immediates, process, fs
// tier: stable

const fs = require('fs');

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  Promise.reject('from stat');
});
