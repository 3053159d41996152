// claim: A handled throw in a beforeExit listener revives the loop.
// rules: IMM-8
// needs: process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
let calls = 0;
process.on('beforeExit', () => {
  console.log(`beforeExit ${++calls}`);
  if (calls === 1) throw new Error('from beforeExit');
});
