// claim: An unreferenced immediate set by the last pool callback runs, since check follows in that turn.
// rules: IMM-4
// needs: immediates, timer-objects, process, fs
// tier: stable
const fs = require('fs');

process.on('exit', () => console.log('exit'));
fs.stat('.', () => {
  console.log('stat');
  const immediate = setImmediate(() => console.log('unreferenced immediate'));
  immediate.unref();
});
