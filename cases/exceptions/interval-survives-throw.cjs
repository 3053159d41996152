// claim: An interval goes on after a handled throw.
// rules: TIMER-11, TIMER-17
// needs: process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds < 3) throw new Error(`in round ${rounds}`);
  clearInterval(interval);
}, 2);
