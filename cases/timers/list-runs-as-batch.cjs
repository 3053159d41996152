// claim: Two overdue timers of one delay run together, although a shorter timer was due between them.
// rules: TIMER-2
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('6 ms list, first'), 6);
spin(7);
setTimeout(() => console.log('3 ms list'), 3);
spin(2);
setTimeout(() => console.log('6 ms list, second'), 6);
spin(8);
