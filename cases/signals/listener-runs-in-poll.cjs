// claim: A signal sent by the entry script is heard after its ticks and before its immediates.
// rules: SIG-1, LOOP-1
// needs: next-tick, immediates, process, signals
// tier: stable

process.on('SIGUSR2', () => console.log('signal'));
process.kill(process.pid, 'SIGUSR2');
console.log('kill returned');
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
