// claim: A callback attached long after a promise settled still waits for the running code.
// rules: TASK-2
// tier: documented

const settled = Promise.resolve();
setTimeout(() => {
  settled.then(() => console.log('then'));
  console.log('rest of the timer');
}, 1);
