// claim: Unreferenced timers that fire do not release the hold of a referenced one.
// rules: TIMER-15
// needs: timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

for (const name of ['a', 'b', 'c']) {
  setTimeout(() => console.log(`unreferenced ${name}`), 1).unref();
}
setTimeout(() => console.log('referenced'), 40);
spin(3);
