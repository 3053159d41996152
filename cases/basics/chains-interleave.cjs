// claim: Two promise chains advance one step each in turn.
// rules: TASK-2
// tier: documented
// cites: ecma262#sec-performpromisethen
// cites: ecma262#sec-hostenqueuepromisejob

Promise.resolve()
  .then(() => console.log('a1'))
  .then(() => console.log('a2'))
  .then(() => console.log('a3'));
Promise.resolve()
  .then(() => console.log('b1'))
  .then(() => console.log('b2'))
  .then(() => console.log('b3'));
