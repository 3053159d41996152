// claim: An immediate does not run when an earlier one of its batch clears it.
// rules: IMM-5
// needs: immediates
// tier: documented
// cites: node:timers#clearimmediateimmediate
// cites: node:timers#setimmediatecallback-args

setImmediate(() => {
  console.log('first');
  clearImmediate(second);
});
const second = setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
