// claim: A callback attached long after a promise settled still waits for the running code.
// rules: TASK-2
// tier: documented
// cites: ecma262#sec-performpromisethen
// cites: ecma262#sec-jobs

const settled = Promise.resolve();
setTimeout(() => {
  settled.then(() => console.log('then'));
  console.log('rest of the timer');
}, 1);
