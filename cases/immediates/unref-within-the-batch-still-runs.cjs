// claim: An immediate that loses its reference during its own batch still runs.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => {
  console.log('first');
  second.unref();
});
const second = setImmediate(() => console.log('second'));
