// claim: A promise chain of an exit listener runs to its end after the last listener.
// rules: EXIT-4
// needs: process
// tier: stable

process.on('exit', async () => {
  console.log('first listener');
  await null;
  console.log('resumed');
  await null;
  console.log('resumed again');
});
process.on('exit', () => console.log('second listener'));
