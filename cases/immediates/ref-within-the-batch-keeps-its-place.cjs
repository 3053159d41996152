// claim: An immediate that an earlier one of its batch references runs where it was queued.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: stable

setImmediate(() => {
  console.log('first');
  second.ref();
});
const second = setImmediate(() => console.log('second')).unref();
setImmediate(() => console.log('third'));
