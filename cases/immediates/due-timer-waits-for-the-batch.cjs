// claim: A timer that falls due in a slow immediate waits for the rest of the batch.
// rules: IMM-1
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => {
  console.log('first');
  setTimeout(() => console.log('timer'), 1);
  spin(12);
});
setImmediate(() => {
  console.log('second');
  spin(12);
});
setImmediate(() => console.log('third'));
