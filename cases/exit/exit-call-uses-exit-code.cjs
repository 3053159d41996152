// claim: process.exit with no argument uses exitCode.
// rules: EXIT-6
// needs: process
// tier: documented
// cites: node:process#processexitcode

process.on('exit', (code) => console.log(`exit ${code}`));
process.exitCode = 4;
process.exit();
