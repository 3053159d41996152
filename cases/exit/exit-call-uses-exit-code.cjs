// claim: process.exit with no argument uses exitCode.
// rules: EXIT-6, EXIT-3
// needs: process
// tier: documented

process.on('exit', (code) => console.log(`exit ${code}`));
process.exitCode = 4;
process.exit();
