// claim: A promise resolved with a fulfilled promise calls back two microtasks later than a plain one.
// rules: TASK-3
// tier: documented
// cites: ecma262#sec-createresolvingfunctions
// cites: ecma262#sec-newpromiseresolvethenablejob
// cites: ecma262#sec-hostenqueuepromisejob

new Promise((resolve) => resolve(Promise.resolve())).then(() => console.log('adopted'));
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'))
  .then(() => console.log('job 3'));
