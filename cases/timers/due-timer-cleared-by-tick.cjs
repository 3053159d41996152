// claim: A due timer does not run when a tick of the timer before it clears it.
// rules: TIMER-14, TICK-4, VER-1
// needs: next-tick
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(
  () =>
    process.nextTick(() => {
      console.log('tick');
      clearTimeout(second);
    }),
  1,
);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
spin(3);
