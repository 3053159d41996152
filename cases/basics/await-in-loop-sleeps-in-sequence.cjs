// claim: Each awaited timer keeps the process alive until the next one is made.
// rules: TASK-2, TIMER-15
// tier: documented

(async () => {
  for (const step of ['one', 'two', 'three']) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    console.log(step);
  }
})();
console.log('script');
