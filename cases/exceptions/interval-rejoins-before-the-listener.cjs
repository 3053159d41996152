// claim: An interval that throws is back in its list before the listener makes a timer.
// rules: TIMER-11
// needs: process
// tier: stable

process.on('uncaughtException', () => setTimeout(() => console.log('timer from listener'), 2));
let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 1) throw new Error('from interval');
  clearInterval(interval);
}, 2);
