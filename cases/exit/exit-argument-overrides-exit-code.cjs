// claim: The argument of process.exit replaces exitCode, even when it is 0.
// rules: EXIT-6
// needs: process
// tier: documented
// cites: node:process#processexitcode_1

process.on('exit', (code) => console.log(code, process.exitCode));
process.exitCode = 4;
process.exit(0);
