// claim: A step after finally runs two microtasks later than a step after then.
// rules: TASK-3
// tier: documented
// cites: ecma262#sec-promise.prototype.finally
// cites: ecma262#sec-createresolvingfunctions
// cites: ecma262#sec-newpromiseresolvethenablejob
// cites: ecma262#sec-hostenqueuepromisejob

Promise.resolve()
  .finally(() => console.log('finally'))
  .then(() => console.log('after finally'));
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'))
  .then(() => console.log('job 3'))
  .then(() => console.log('job 4'));
