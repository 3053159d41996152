// claim: Every round of an interval waits for the delay, the first one included.
// rules: TIMER-10
// tier: stable

const start = Date.now();
let rounds = 0;
const interval = setInterval(() => {
  rounds++;
  console.log(`round ${rounds} not early: ${Date.now() - start >= rounds * 8 - 2}`);
  if (rounds === 3) clearInterval(interval);
}, 8);
