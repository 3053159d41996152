// claim: exitCode set in an exit listener wins over the argument of process.exit.
// rules: EXIT-6
// needs: process
// tier: stable

process.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.exitCode = 0;
});
process.exit(5);
