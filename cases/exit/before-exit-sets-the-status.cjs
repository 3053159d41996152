// claim: exitCode set in beforeExit is given to exit.
// rules: EXIT-6
// needs: process
// tier: documented
// cites: node:process#event-exit
// cites: node:process#processexitcode_1

process.on('beforeExit', () => {
  process.exitCode = 2;
});
process.on('exit', (code) => console.log(`exit ${code}`));
