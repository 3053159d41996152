// claim: Timers due at 10, 15 and 40 ms run as 10, 40, 15 when the first and last share a delay.
// rules: TIMER-2
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('due at 10'), 10);
setTimeout(() => console.log('due at 15'), 15);
spin(30);
setTimeout(() => console.log('due at 40'), 10);
spin(12);
