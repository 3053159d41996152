// claim: From a timer callback, an immediate runs before a zero-delay timer.
// rules: IMM-3, RACE-1
// needs: immediates
// tier: stable

setTimeout(() => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
}, 1);
