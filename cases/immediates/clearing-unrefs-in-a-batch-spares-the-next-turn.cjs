// claim: Clearing an unreferenced immediate of the running batch does not release one for the next turn.
// rules: IMM-2
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => {
  setImmediate(() => console.log('next turn'));
  clearImmediate(unreferenced);
  console.log('cleared');
});
const unreferenced = setImmediate(() => console.log('unreferenced')).unref();
