// claim: A turn follows the pass before the loop, so an unreferenced immediate made there runs.
// rules: LOOP-3, RACE-12
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('timer');
  setImmediate(() => console.log('unreferenced immediate')).unref();
}, 1);
spin(3);
