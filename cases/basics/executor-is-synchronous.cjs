// claim: A promise executor runs at once and to its end; its callback waits for the script.
// rules: TASK-1, TASK-2
// tier: documented

new Promise((resolve) => {
  console.log('executor');
  resolve();
  console.log('after resolve');
}).then(() => console.log('then'));
console.log('script');
