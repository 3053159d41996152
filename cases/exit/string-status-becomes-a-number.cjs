// claim: An exitCode that is set as a string reaches beforeExit and exit as a number.
// rules: EXIT-6
// needs: process
// tier: stable
// shape: yes

process.exitCode = '3';
process.on('beforeExit', (code) => console.log(`beforeExit: ${typeof code} ${code}`));
process.on('exit', (code) => console.log(`exit: ${typeof code} ${code}`));
