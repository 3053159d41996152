// claim: The pass resumed after a throw does not pick up a timer that has fallen due meanwhile.
// rules: TIMER-17, TIMER-4
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  setTimeout(() => console.log('new timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(3);
  throw new Error('from timer');
}, 1);
