// claim: An overdue unreferenced timer fires when an immediate keeps the loop alive.
// rules: RACE-11, TIMER-16, LOOP-2
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('unreferenced timer'), 1).unref();
setImmediate(() => console.log('immediate'));
spin(3);
