// claim: A hundred signals that wait together are all reported before an immediate.
// rules: SIG-1
// needs: immediates, process, signals
// tier: stable
let count = 0;
process.on('SIGUSR2', () => count++);
for (let n = 0; n < 100; n++) process.kill(process.pid, 'SIGUSR2');
setImmediate(() => console.log(`signals before the immediate: ${count}`));
