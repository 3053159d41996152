// claim: Each awaited timer keeps the process alive until the next one is made.
// rules: TIMER-15
// tier: documented
// cites: node:timers#class-timeout

(async () => {
  for (const step of ['one', 'two', 'three']) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    console.log(step);
  }
})();
console.log('script');
