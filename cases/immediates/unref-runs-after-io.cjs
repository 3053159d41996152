// claim: An unreferenced immediate made in the last I/O callback runs, since its turn goes on to check.
// rules: IMM-4
// needs: immediates, timer-objects, fs
// tier: stable

const fs = require('fs');

fs.stat(__filename, () => {
  setImmediate(() => console.log('unreferenced immediate')).unref();
  console.log('stat');
});
