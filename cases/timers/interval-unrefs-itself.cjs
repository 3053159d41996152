// claim: An interval that drops its reference lets the process end.
// rules: TIMER-15, TIMER-16
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => {
  const interval = setInterval(() => {
    console.log('round');
    interval.unref();
  }, 1);
});
