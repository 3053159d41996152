// claim: process._exiting is false in beforeExit and true in exit.
// rules: API-8
// needs: process
// tier: stable
// shape: yes

process.on('beforeExit', () => console.log(`beforeExit: ${Boolean(process._exiting)}`));
process.on('exit', () => console.log(`exit: ${process._exiting}`));
