// claim: A timer made by an unreferenced timer is referenced as usual.
// rules: TIMER-15, TIMER-16
// needs: timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

const keeper = setTimeout(() => console.log('keeper'), HOUR);
setTimeout(() => {
  clearTimeout(keeper);
  setTimeout(() => console.log('child timer'), 5);
  console.log('unreferenced parent');
}, 1).unref();
