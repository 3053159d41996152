// claim: An unreferenced immediate made by the last immediate gets no further turn.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => {
  console.log('last');
  setImmediate(() => console.log('unreferenced')).unref();
});
