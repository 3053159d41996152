// claim: The next timer of a list runs at once, and only once, when a tick refreshes it.
// rules: TIMER-14
// needs: next-tick, immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => {
    console.log('refresh');
    second.refresh();
  });
}, 2);
const second = setTimeout(() => {
  console.log('second');
  setTimeout(() => console.log('done'), 6);
}, 2);
spin(4);
