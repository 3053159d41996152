// claim: A timer that falls due in the drain after a pass fires in the very next pass.
// rules: TIMER-18, LOOP-1
// needs: next-tick, immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(
  () =>
    process.nextTick(() => {
      setTimeout(() => console.log('timer'), 1);
      setImmediate(() => {
        console.log('first turn');
        setImmediate(() => console.log('second turn'));
      });
      spin(3);
    }),
  1,
);
