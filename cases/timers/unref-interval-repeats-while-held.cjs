// claim: An unreferenced interval repeats until the last referenced timer is gone.
// rules: TIMER-15
// needs: timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

const keeper = setTimeout(() => console.log('keeper'), HOUR);
let rounds = 0;
setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 3) clearTimeout(keeper);
}, 1).unref();
