// claim: After a signal listener, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, process, signals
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
  spin(5);
});
setImmediate(() => process.kill(process.pid, 'SIGUSR2'));
