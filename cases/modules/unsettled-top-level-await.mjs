// claim: A top-level await that never settles gives beforeExit with 0 and then exit with 13.
// rules: EXIT-5
// needs: process, esm
// tier: quirk

process.on('beforeExit', (code) => console.log(`beforeExit ${code}`));
process.on('exit', (code) => console.log(`exit ${code}`));
console.log('waiting');
await new Promise(() => {});
console.log('unreachable');
