// claim: Clearing the last immediate of a running batch leaves the next turn's queue intact.
// rules: IMM-5
// needs: immediates
// tier: documented
// cites: node:timers#clearimmediateimmediate
// cites: node:timers#setimmediatecallback-args

setImmediate(() => {
  setImmediate(() => console.log('next turn a'));
  clearImmediate(tail);
  setImmediate(() => console.log('next turn b'));
});
setImmediate(() => console.log('middle'));
const tail = setImmediate(() => console.log('tail'));
