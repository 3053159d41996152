// claim: process.exit in beforeExit skips the other listeners and the revival.
// rules: EXIT-3
// needs: immediates, process
// tier: documented
// cites: node:process#processexitcode

process.on('exit', (code) => console.log(`exit ${code}`));
process.on('beforeExit', () => {
  setImmediate(() => console.log('immediate'));
  process.exit(6);
});
process.on('beforeExit', () => console.log('second listener'));
