// claim: Work done earlier in a timer callback is not deducted from a new timer's delay.
// rules: TIMER-3, LOOP-10
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  spin(15);
  const start = Date.now();
  setTimeout(() => console.log(`waited in full: ${Date.now() - start >= 10}`), 12);
}, 1);
