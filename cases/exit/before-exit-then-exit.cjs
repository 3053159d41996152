// claim: When the last callback has run, beforeExit is emitted and then exit.
// rules: EXIT-1
// needs: process
// tier: documented
// cites: node:process#event-beforeexit
// cites: node:process#event-exit

process.on('beforeExit', (code) => console.log(`beforeExit ${code}`));
process.on('exit', (code) => console.log(`exit ${code}`));
setTimeout(() => console.log('timer'), 1);
