// claim: Overdue timers made with alternating delays run grouped by delay.
// rules: TIMER-2
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

for (const round of ['a', 'b', 'c']) {
  setTimeout(() => console.log(`1 ms ${round}`), 1);
  setTimeout(() => console.log(`2 ms ${round}`), 2);
  spin(4);
}
