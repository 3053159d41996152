// claim: A short timer does not wait for a long one that was made before it.
// rules: TIMER-1, LOOP-9
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#timers

const HOUR = 60 * 60 * 1000;

const far = setTimeout(() => console.log('far'), HOUR);
setTimeout(() => {
  console.log('near');
  clearTimeout(far);
}, 1);
