// claim: Removing one of two listeners leaves the signal caught for the other.
// rules: SIG-1
// needs: immediates, process, signals
// tier: stable

const removed = () => console.log('removed listener');
process.on('SIGUSR2', removed);
process.on('SIGUSR2', () => console.log('remaining listener'));
process.off('SIGUSR2', removed);
process.kill(process.pid, 'SIGUSR2');
setImmediate(() => console.log('immediate'));
