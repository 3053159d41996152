// claim: process.exit while the entry is waiting gives status 0, not 13.
// rules: EXIT-3
// needs: process, esm
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
setTimeout(() => process.exit(), 1);
await new Promise(() => {});
