// claim: A timer that falls due during a pass is not picked up after the remaining lists.
// rules: TIMER-4
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('first list');
  setTimeout(() => console.log('made in the pass'), 1);
  setImmediate(() => console.log('immediate'));
  spin(3);
}, 2);
setTimeout(() => {
  console.log('second list');
  spin(3);
}, 3);
spin(5);
