// claim: process._exiting is false in beforeExit and true in exit.
// rules: API-8, EXIT-1
// needs: process
// tier: stable

process.on('beforeExit', () => console.log(`beforeExit: ${Boolean(process._exiting)}`));
process.on('exit', () => console.log(`exit: ${process._exiting}`));
