// claim: An ES module entry runs before the loop, so its overdue timer beats its immediate.
// rules: LOOP-2, VER-6
// needs: immediates, esm
// tier: quirk

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 1);
spin(3);
