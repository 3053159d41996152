// claim: Work made by an unreferenced timer in the last pass postpones beforeExit.
// rules: TIMER-16, VER-2
// needs: immediates, timer-objects, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('beforeExit', () => console.log('beforeExit'));
setImmediate(() => {
  setTimeout(() => setImmediate(() => console.log('immediate from unreferenced timer')), 1).unref();
  spin(3);
});
