// claim: Each beforeExit is given the exitCode that the revived loop has left.
// rules: EXIT-6
// needs: immediates, process
// tier: documented
// cites: node:process#event-beforeexit

process.exitCode = 2;
process.on('beforeExit', (code) => console.log(`beforeExit ${code}`));
process.once('beforeExit', () => {
  setImmediate(() => {
    process.exitCode = 3;
  });
});
