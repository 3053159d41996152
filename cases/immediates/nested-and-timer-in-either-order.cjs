// claim: From an immediate, a new timer and a new immediate may come in either order, but both follow the batch.
// rules: RACE-3, IMM-1
// needs: immediates
// tier: documented
// events: first | second | timer | nested
// before: first < second < timer
// before: second < nested

setImmediate(() => {
  console.log('first');
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('nested'));
});
setImmediate(() => console.log('second'));
