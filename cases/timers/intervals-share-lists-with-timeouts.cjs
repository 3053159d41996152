// claim: An overdue interval runs with the timeouts of its delay, ahead of an earlier deadline.
// rules: TIMER-2
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('2 ms timeout'), 2);
setTimeout(() => console.log('3 ms timeout'), 3);
spin(5);
const interval = setInterval(() => {
  console.log('2 ms interval');
  clearInterval(interval);
}, 2);
spin(4);
