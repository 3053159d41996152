// claim: An interval that clears itself and then throws stays cleared.
// rules: TIMER-11
// needs: process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const interval = setInterval(() => {
  clearInterval(interval);
  setTimeout(() => console.log('done'), 4);
  throw new Error('from interval');
}, 1);
