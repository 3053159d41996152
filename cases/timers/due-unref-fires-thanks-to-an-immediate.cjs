// claim: An overdue unreferenced timer fires when an immediate keeps the loop alive.
// rules: TIMER-16, RACE-11
// needs: immediates, timer-objects
// tier: stable
// events: script | unreferenced timer | immediate
// before: script < unreferenced timer
// before: script < immediate

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('unreferenced timer'), 1).unref();
setImmediate(() => console.log('immediate'));
spin(3);
console.log('script');
