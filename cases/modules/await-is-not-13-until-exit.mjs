// claim: While a top-level await is stuck, exitCode is still unset in beforeExit.
// rules: EXIT-5
// needs: process, esm
// tier: quirk

process.on('beforeExit', () => console.log(`beforeExit: ${process.exitCode}`));
process.on('exit', (code) => console.log(`exit: ${code}`));
await new Promise(() => {});
