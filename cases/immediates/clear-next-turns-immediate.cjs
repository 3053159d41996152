// claim: An immediate can clear one that an earlier immediate queued for the next turn.
// rules: IMM-5
// needs: immediates
// tier: documented
// cites: node:timers#clearimmediateimmediate
// cites: node:timers#setimmediatecallback-args

let queued;
setImmediate(() => {
  queued = setImmediate(() => console.log('cleared'));
  setImmediate(() => console.log('kept'));
});
setImmediate(() => {
  clearImmediate(queued);
  console.log('clearing');
});
