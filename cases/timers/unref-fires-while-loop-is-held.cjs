// claim: An unreferenced timer wakes a loop that something else keeps alive.
// rules: TIMER-15, LOOP-9
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutunref

const HOUR = 60 * 60 * 1000;

const keeper = setTimeout(() => console.log('keeper'), HOUR);
setTimeout(() => {
  console.log('unreferenced');
  clearTimeout(keeper);
}, 3).unref();
