// claim: A tick's refresh does postpone a due timer that is not the very next one.
// rules: TIMER-14
// needs: next-tick, immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => third.refresh());
}, 2);
setTimeout(() => console.log('second'), 2);
const third = setTimeout(() => console.log('third'), 2);
spin(4);
