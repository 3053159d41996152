// claim: An interval of Infinity gives an overflow warning and then runs round after round.
// rules: TIMER-8
// needs: process
// tier: stable

process.on('warning', (warning) => console.log(warning.name));
let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 2) clearInterval(interval);
}, Infinity);
