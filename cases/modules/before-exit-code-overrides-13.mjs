// claim: A status set in beforeExit replaces the 13 of an unsettled top-level await.
// rules: EXIT-5, EXIT-6
// needs: process, esm
// tier: stable

process.on('beforeExit', () => {
  process.exitCode = 5;
});
process.on('exit', (code) => console.log(`exit ${code}`));
await new Promise(() => {});
