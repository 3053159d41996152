// claim: A full turn follows the pass before the loop, so an unreferenced timer made there can fire.
// rules: LOOP-3, VER-2
// needs: timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  setTimeout(() => console.log('unreferenced timer'), 1).unref();
  spin(3);
  console.log('only referenced timer');
}, 1);
spin(3);
