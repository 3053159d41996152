// claim: A throw in an exit listener skips the later ones and goes to uncaughtException.
// rules: API-11
// needs: process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('exit', () => {
  throw new Error('from exit');
});
process.on('exit', () => console.log('second listener'));
