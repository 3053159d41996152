// claim: A throw after a top-level await ends the process with status 1, although a timer waits.
// rules: MOD-2, EXIT-5
// needs: process, esm
// tier: documented

const HOUR = 60 * 60 * 1000;

process.on('exit', (code) => console.log(`exit ${code}`));
setTimeout(() => console.log('far timer'), HOUR);
await new Promise((resolve) => setTimeout(resolve, 1));
throw new Error('fatal');
