// claim: An exitCode that was set is kept when a top-level await never settles.
// rules: EXIT-5
// needs: process, esm
// tier: stable

process.exitCode = 4;
console.log('waiting');
await new Promise(() => {});
