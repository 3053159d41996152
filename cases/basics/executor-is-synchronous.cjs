// claim: A promise executor runs at once and to its end; its callback waits for the script.
// rules: TASK-1
// tier: documented
// cites: ecma262#sec-promise-executor
// cites: ecma262#sec-jobs

new Promise((resolve) => {
  console.log('executor');
  resolve();
  console.log('after resolve');
}).then(() => console.log('then'));
console.log('script');
