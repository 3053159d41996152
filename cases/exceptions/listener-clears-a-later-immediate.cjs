// claim: The uncaughtException listener can clear a later immediate of the interrupted batch.
// rules: IMM-6
// needs: immediates, process
// tier: stable

process.on('uncaughtException', () => {
  console.log('caught');
  clearImmediate(third);
});
setImmediate(() => {
  throw new Error('from immediate');
});
setImmediate(() => console.log('second'));
const third = setImmediate(() => console.log('third'));
setImmediate(() => console.log('fourth'));
