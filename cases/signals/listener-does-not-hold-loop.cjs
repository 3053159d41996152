// claim: A signal listener does not keep the loop alive, so a signal with no turn after it is lost.
// rules: SIG-2
// needs: process, signals
// tier: stable

process.on('SIGUSR2', () => console.log('signal'));
process.kill(process.pid, 'SIGUSR2');
process.on('exit', (code) => console.log(`exit ${code}`));
