// claim: The first pass of a revived loop is also followed by a full turn.
// rules: LOOP-3
// needs: immediates, timer-objects, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.once('beforeExit', () => {
  setTimeout(() => {
    console.log('timer');
    setImmediate(() => console.log('unreferenced immediate')).unref();
  }, 1);
  spin(3);
});
