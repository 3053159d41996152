// claim: An unreferenced immediate runs before a timer made with it, since check precedes the timers.
// rules: IMM-4, RACE-15
// needs: immediates, timer-objects
// tier: stable

setTimeout(() => {
  setImmediate(() => console.log('unreferenced immediate')).unref();
  setTimeout(() => console.log('timer'), 5);
}, 1);
