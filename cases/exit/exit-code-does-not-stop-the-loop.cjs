// claim: Setting exitCode lets the loop finish, and both events are given the code.
// rules: EXIT-6
// needs: process
// tier: documented

process.on('beforeExit', (code) => console.log(`beforeExit ${code}`));
process.on('exit', (code) => console.log(`exit ${code}`));
process.exitCode = 3;
setTimeout(() => console.log('timer'), 1);
