// claim: A promise callback between two lists can clear the list that was about to run.
// rules: TIMER-14, TICK-4
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(
  () =>
    Promise.resolve().then(() => {
      console.log('promise');
      clearTimeout(next);
    }),
  1,
);
const next = setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('3 ms'), 3);
spin(5);
