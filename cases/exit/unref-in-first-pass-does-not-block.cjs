// claim: The turn after the first pass does not wait for a far unreferenced timer.
// rules: LOOP-8, LOOP-3
// needs: timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const far = setTimeout(() => console.log('far timer'), HOUR);
setTimeout(() => {
  far.unref();
  console.log('unreferenced');
}, 1);
spin(3);
