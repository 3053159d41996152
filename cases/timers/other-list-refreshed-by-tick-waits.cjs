// claim: A tick's refresh does postpone the head of the next due list.
// rules: TIMER-14, TIMER-5
// needs: next-tick, immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => next.refresh());
}, 1);
const next = setTimeout(() => console.log('refreshed'), 2);
setTimeout(() => console.log('3 ms'), 3);
spin(5);
