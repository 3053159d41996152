// claim: A status set in beforeExit replaces the 13 of an unsettled top-level await.
// rules: EXIT-5
// needs: process, esm
// tier: stable

process.on('beforeExit', () => {
  process.exitCode = 5;
});
console.log('waiting');
await new Promise(() => {});
