// claim: From an immediate, a new timer and a new immediate may come in either order, but both follow the batch.
// rules: IMM-1, RACE-3
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args
// events: first | second | timer | nested
// before: first < second < timer
// before: second < nested

setImmediate(() => {
  console.log('first');
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('nested'));
});
setImmediate(() => console.log('second'));
