// claim: Of two signals caught together, a once listener hears the first and a lasting listener both.
// rules: SIG-1
// needs: process, signals
// tier: stable

process.once('SIGUSR2', () => console.log('once'));
process.on('SIGUSR2', () => console.log('lasting'));
process.kill(process.pid, 'SIGUSR2');
process.kill(process.pid, 'SIGUSR2');

// The timer holds the loop until this last signal has come.
const keeper = setTimeout(() => {}, 1e8);
process.on('SIGWINCH', () => clearTimeout(keeper));
process.kill(process.pid, 'SIGWINCH');
