// claim: A once listener handles the first throw, and the second is fatal.
// rules: API-11, EXIT-5
// needs: immediates, process
// tier: documented

process.once('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('exit', (code) => console.log(`exit ${code}`));
setImmediate(() => {
  throw new Error('a');
});
setImmediate(() => {
  throw new Error('b');
});
setImmediate(() => console.log('third immediate'));
