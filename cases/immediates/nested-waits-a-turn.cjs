// claim: An immediate made by an immediate waits a turn, so a due timer runs first.
// rules: IMM-1, IMM-3, RACE-3
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args
// cites: node-learn:event-loop-timers-and-nexttick#phases-overview

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => {
  setImmediate(() => console.log('nested immediate'));
  setTimeout(() => console.log('timer'), 0);
  spin(3);
});
