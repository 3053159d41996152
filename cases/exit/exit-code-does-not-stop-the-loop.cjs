// claim: Setting exitCode lets the loop finish, and both events are given the code.
// rules: EXIT-6
// needs: process
// tier: documented
// cites: node:process#processexitcode_1
// cites: node:process#event-beforeexit
// cites: node:process#event-exit

process.on('beforeExit', (code) => console.log(`beforeExit ${code}`));
process.on('exit', (code) => console.log(`exit ${code}`));
process.exitCode = 3;
setTimeout(() => console.log('timer'), 1);
