// claim: A signal sent from a signal listener is heard in the next turn.
// rules: POLL-3
// needs: immediates, process, signals
// tier: stable

process.on('SIGHUP', () => console.log('second signal'));
process.on('SIGUSR2', () => {
  console.log('first signal');
  process.kill(process.pid, 'SIGHUP');
});
process.kill(process.pid, 'SIGUSR2');
setImmediate(() => {
  console.log('first immediate');
  setImmediate(() => console.log('second immediate'));
});
