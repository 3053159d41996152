// claim: process.exit in an exit listener sets the status and skips the later listeners.
// rules: EXIT-3
// needs: process
// tier: stable

process.on('exit', (code) => {
  console.log(`first listener ${code}`);
  process.exit(9);
});
process.on('exit', () => console.log('second listener'));
