// claim: An uncaught error in beforeExit gives status 1, and its revival never runs.
// rules: EXIT-5
// needs: immediates, process
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
process.on('beforeExit', () => {
  setImmediate(() => console.log('immediate'));
  throw new Error('fatal');
});
