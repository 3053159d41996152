// claim: An interval repeats until it clears itself, and then the process ends.
// rules: TIMER-10, API-3
// tier: documented

let count = 0;
const interval = setInterval(() => {
  console.log(`beat ${++count}`);
  if (count === 3) clearInterval(interval);
}, 1);
