// claim: After an uncaught error, exit listeners read 1 from process.exitCode.
// rules: EXIT-5
// needs: process
// tier: stable

process.on('exit', () => console.log(`exitCode ${process.exitCode}`));
setTimeout(() => {
  throw new Error('fatal');
}, 1);
