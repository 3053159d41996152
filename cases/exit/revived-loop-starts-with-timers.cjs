// claim: A revived loop begins with a timer pass, so an overdue timer beats an immediate.
// rules: LOOP-2
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.once('beforeExit', () => {
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  spin(3);
});
