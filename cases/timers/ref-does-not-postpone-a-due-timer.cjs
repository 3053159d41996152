// claim: ref() on an overdue timer does not start its delay over.
// rules: API-5, TIMER-15
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const timer = setTimeout(() => console.log('timer'), 50).unref();
setImmediate(() => console.log('immediate'));
spin(52);
timer.ref();
