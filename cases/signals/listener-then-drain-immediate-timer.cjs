// claim: A signal wakes poll; then come its tick, its promise, its immediate and its overdue timer.
// rules: SIG-1, TICK-3, IMM-3, LOOP-9
// needs: next-tick, immediates, process, signals
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const timer = setTimeout(() => console.log('far timer'), 1e8);
process.on('SIGUSR2', () => {
  console.log('signal');
  clearTimeout(timer);
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
setImmediate(() => process.kill(process.pid, 'SIGUSR2'));
