// claim: Removing one of two listeners leaves the signal caught for the other.
// rules: SIG-1
// needs: process, signals
// tier: stable

const keeper = setTimeout(() => console.log('no signal came'), 1e8);
const removed = () => console.log('removed listener');
process.on('SIGUSR2', removed);
process.on('SIGUSR2', () => {
  console.log('remaining listener');
  clearTimeout(keeper);
});
process.off('SIGUSR2', removed);
process.kill(process.pid, 'SIGUSR2');
