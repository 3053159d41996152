// claim: A timer made and left overdue by a tick between two timers waits for the next pass.
// rules: TIMER-4, TICK-4
// needs: next-tick, immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(
  () =>
    process.nextTick(() => {
      setTimeout(() => console.log('timer from tick'), 1);
      setImmediate(() => console.log('immediate'));
      spin(3);
    }),
  1,
);
setTimeout(() => console.log('second timer'), 1);
spin(3);
