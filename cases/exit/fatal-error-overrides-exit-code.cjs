// claim: An uncaught error gives status 1 whatever exitCode held.
// rules: EXIT-5, EXIT-6
// needs: process
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
process.exitCode = 4;
setTimeout(() => {
  throw new Error('fatal');
}, 1);
