// claim: From a timer, an overdue timer runs between an immediate and that immediate's child.
// rules: IMM-3, LOOP-1
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => {
    console.log('immediate');
    setImmediate(() => console.log('child immediate'));
  });
  spin(3);
}, 1);
