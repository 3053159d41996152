// claim: An exitCode that was set is kept when a top-level await never settles.
// rules: EXIT-5, EXIT-6
// needs: process, esm
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
process.exitCode = 4;
await new Promise(() => {});
