// claim: An exit listener can change the status of an uncaught error.
// rules: EXIT-5
// needs: immediates, process
// tier: stable

process.on('exit', (code) => {
  console.log(`exit ${code}`);
  process.exitCode = 10;
});
setImmediate(() => {
  throw new Error('fatal');
});
