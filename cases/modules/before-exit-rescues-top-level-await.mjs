// claim: A top-level await that beforeExit settles ends with status 0.
// rules: EXIT-1
// needs: process, esm
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
await new Promise((resolve) => process.once('beforeExit', resolve));
console.log('resumed');
