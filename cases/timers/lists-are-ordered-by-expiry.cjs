// claim: Overdue lists run by expiry, not by the length of their delay.
// rules: TIMER-1
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('6 ms, made first'), 6);
spin(8);
setTimeout(() => console.log('3 ms, made later'), 3);
spin(5);
setTimeout(() => console.log('1 ms, made last'), 1);
spin(3);
