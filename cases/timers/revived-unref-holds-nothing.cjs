// claim: An unreferenced timer that has fired does not hold the loop when it is refreshed.
// rules: TIMER-13
// needs: immediates, timer-objects, process
// tier: stable
// events: timer | immediate | refreshed
// before: timer < refreshed
// before: immediate < refreshed

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const timer = setTimeout(() => console.log('timer'), 1).unref();
setImmediate(() => console.log('immediate'));
spin(3);
process.once('beforeExit', () => {
  timer.refresh();
  console.log('refreshed');
});
