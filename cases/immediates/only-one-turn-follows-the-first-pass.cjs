// claim: The pass before the loop is followed by exactly one turn when nothing else is referenced.
// rules: LOOP-3
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  setImmediate(() => {
    console.log('first turn');
    setImmediate(() => console.log('second turn')).unref();
  }).unref();
}, 1);
spin(3);
