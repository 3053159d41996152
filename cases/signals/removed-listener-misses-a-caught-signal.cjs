// claim: A signal caught for a listener that is then removed does not reach one added afterwards.
// rules: SIG-1
// needs: immediates, process, signals
// tier: stable

const removed = () => console.log('removed listener');
process.on('SIGUSR2', removed);
process.kill(process.pid, 'SIGUSR2');
process.removeListener('SIGUSR2', removed);
process.on('SIGUSR2', () => console.log('new listener'));
setImmediate(() => console.log('immediate'));
