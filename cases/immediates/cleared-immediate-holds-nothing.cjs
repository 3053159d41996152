// claim: A cleared immediate does not start the loop, so an overdue unreferenced timer is dropped.
// rules: API-3, IMM-2, LOOP-7
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('unreferenced timer'), 1).unref();
clearImmediate(setImmediate(() => console.log('immediate')));
spin(3);
console.log('script');
