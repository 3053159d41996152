// claim: process.exit() in an exit listener does not return, and later listeners are not called.
// rules: EXIT-3
// needs: process
// tier: stable

process.on('exit', (code) => {
  console.log(`first listener: ${code}`);
  process.exit(4);
  console.log('after the call');
});
process.on('exit', () => console.log('second listener'));
process.exit(2);
