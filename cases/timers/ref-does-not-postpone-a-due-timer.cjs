// claim: ref() on an overdue timer does not start its delay over.
// rules: API-5
// needs: timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const timer = setTimeout(() => console.log('timer'), 50).unref();
spin(52);
timer.ref();
setTimeout(() => console.log('newer timer'), 1);
