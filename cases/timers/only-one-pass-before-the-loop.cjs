// claim: Only one pass precedes the first turn, so a timer made in it follows the entry's immediate.
// rules: LOOP-2
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => console.log('immediate'));
setTimeout(() => {
  console.log('first timer');
  setTimeout(() => console.log('second timer'), 1);
  spin(3);
}, 1);
spin(3);
