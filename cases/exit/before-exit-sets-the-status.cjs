// claim: exitCode set in beforeExit is given to exit.
// rules: EXIT-6, EXIT-1
// needs: process
// tier: documented

process.on('beforeExit', () => {
  process.exitCode = 2;
});
process.on('exit', (code) => console.log(`exit ${code}`));
