// claim: A pass goes on to due unreferenced timers after the last referenced one has fired.
// rules: TIMER-16
// needs: timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('referenced'), 1);
setTimeout(() => console.log('unreferenced, same list'), 1).unref();
setTimeout(() => console.log('unreferenced, next list'), 2).unref();
spin(4);
