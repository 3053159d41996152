// claim: A timer made by a beforeExit listener fires though the listener then throws a handled error.
// rules: API-11
// needs: process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.once('beforeExit', () => {
  setTimeout(() => console.log('timer'), 1);
  throw new Error('from beforeExit');
});
process.on('exit', () => console.log('exit'));
