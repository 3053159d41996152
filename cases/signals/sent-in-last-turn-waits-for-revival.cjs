// claim: A signal caught in the last turn is heard only if beforeExit revives the loop.
// rules: SIG-2
// needs: immediates, process, signals
// tier: stable

process.on('SIGUSR2', () => console.log('signal'));
setImmediate(() => process.kill(process.pid, 'SIGUSR2'));
process.once('beforeExit', () => {
  console.log('beforeExit');
  setImmediate(() => console.log('immediate'));
});
