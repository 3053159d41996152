// claim: A timer made after an await in a beforeExit listener revives the loop.
// rules: EXIT-1
// needs: process
// tier: stable

process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', async () => {
  await null;
  await new Promise((resolve) => setTimeout(resolve, 1));
  console.log('resumed');
});
