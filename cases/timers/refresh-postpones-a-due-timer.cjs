// claim: A due timer refreshed by the timer before it waits for a later pass.
// rules: TIMER-13, TIMER-4
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('first');
  second.refresh();
  setImmediate(() => console.log('immediate'));
}, 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
spin(3);
