// claim: Clearing an unreferenced timer leaves its list, and the next such timer inherits the old expiry.
// rules: TIMER-7
// needs: timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const only = setTimeout(() => console.log('cleared'), 3).unref();
setTimeout(() => console.log('due at 5'), 5);
clearTimeout(only);
spin(6);
setTimeout(() => console.log('due at 9'), 3);
spin(5);
