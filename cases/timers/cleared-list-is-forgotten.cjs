// claim: Clearing the only timer of a delay removes its list, so the next such timer is sorted afresh.
// rules: TIMER-7
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const only = setTimeout(() => console.log('cleared'), 3);
setTimeout(() => console.log('due at 5'), 5);
clearTimeout(only);
spin(6);
setTimeout(() => console.log('due at 9'), 3);
spin(5);
