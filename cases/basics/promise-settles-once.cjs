// claim: Later timers cannot change a promise that an earlier timer settled.
// rules: TASK-2
// tier: stable

new Promise((resolve, reject) => {
  setTimeout(() => resolve('first'), 1);
  setTimeout(() => {
    reject(new Error('second'));
    console.log('second timer');
  }, 1);
}).then(
  (value) => console.log(`fulfilled by ${value}`),
  () => console.log('rejected'),
);
