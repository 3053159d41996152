// claim: An immediate that clears the next one and throws is followed by the one after that.
// rules: IMM-6
// needs: immediates, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  clearImmediate(second);
  throw new Error('from immediate');
});
const second = setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
