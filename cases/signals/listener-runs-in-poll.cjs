// claim: A signal sent by the entry script is heard after ticks and an overdue timer, and before immediates.
// rules: SIG-1, LOOP-1
// needs: next-tick, immediates, process, signals
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

process.on('SIGUSR2', () => console.log('signal'));
process.kill(process.pid, 'SIGUSR2');
console.log('kill returned');
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
spin(5);
