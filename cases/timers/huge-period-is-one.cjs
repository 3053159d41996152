// claim: An interval with a period above 2^31-1, even Infinity, repeats every millisecond.
// rules: TIMER-8
// tier: stable

for (const period of [Infinity, 2 ** 32 + 3600000]) {
  const interval = setInterval(() => {
    console.log(`period ${period}`);
    clearInterval(interval);
  }, period);
}
setTimeout(() => console.log('1 ms'), 1);
