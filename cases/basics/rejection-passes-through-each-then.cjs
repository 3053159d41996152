// claim: A rejection takes one microtask for each then that it skips.
// rules: TASK-3
// tier: documented
// cites: ecma262#sec-newpromisereactionjob
// cites: ecma262#sec-hostenqueuepromisejob

Promise.reject(new Error('no'))
  .then(() => console.log('skipped'))
  .then(() => console.log('skipped too'))
  .catch(() => console.log('catch'));
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'))
  .then(() => console.log('job 3'));
