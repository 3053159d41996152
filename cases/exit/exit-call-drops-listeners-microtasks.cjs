// claim: After process.exit, the promises of an exit listener do not run.
// rules: EXIT-4
// needs: process
// tier: stable

process.on('exit', () => {
  console.log('exit');
  Promise.resolve().then(() => console.log('promise'));
});
setTimeout(() => process.exit(), 1);
