// claim: No check phase follows the pass of the last turn, so an unreferenced immediate made there is dropped.
// rules: LOOP-1, RACE-12, VER-2
// needs: immediates, timer-objects
// tier: stable

setImmediate(() =>
  setTimeout(() => {
    console.log('timer');
    setImmediate(() => console.log('unreferenced immediate')).unref();
  }, 1),
);
