// claim: An unreferenced timer made in the last pass never fires, however overdue.
// rules: TIMER-16, TIMER-4
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() =>
  setTimeout(() => {
    setTimeout(() => console.log('unreferenced timer'), 1).unref();
    spin(3);
    console.log('last timer');
  }, 1),
);
