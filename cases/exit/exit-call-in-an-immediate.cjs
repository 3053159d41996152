// claim: process.exit in an immediate abandons the rest of the batch.
// rules: EXIT-3, IMM-1
// needs: immediates, process
// tier: documented

setImmediate(() => {
  console.log('first');
  process.exit(4);
});
setImmediate(() => console.log('second'));
