// claim: An interval whose period is a numeric string, in any notation, waits that long.
// rules: TIMER-8
// tier: stable

const intervals = ['3600000', '1e7', '0b1000000000000000000000'].map((period) =>
  setInterval(() => console.log(`interval of ${period}`), period),
);
setTimeout(() => {
  for (const interval of intervals) clearInterval(interval);
  console.log('timer');
}, 1);
