// claim: Each beforeExit is given the exitCode that the revived loop has left.
// rules: EXIT-6, EXIT-1
// needs: immediates, process
// tier: documented

process.exitCode = 2;
process.on('beforeExit', (code) => console.log(`beforeExit ${code}`));
process.once('beforeExit', () => {
  setImmediate(() => {
    process.exitCode = 3;
  });
});
