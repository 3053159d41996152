// claim: Awaiting a fulfilled native promise takes a single microtask.
// rules: TASK-3
// tier: documented
// cites: ecma262#await
// cites: ecma262#sec-hostenqueuepromisejob

(async () => {
  await Promise.resolve();
  console.log('resumed');
})();
Promise.resolve()
  .then(() => console.log('job 1'))
  .then(() => console.log('job 2'))
  .then(() => console.log('job 3'));
