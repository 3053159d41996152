// claim: A list whose head is not due gives way to the other overdue lists.
// rules: TIMER-5
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('1 ms');
  setTimeout(() => console.log('1 ms, made in the pass'), 1);
  spin(3);
}, 1);
setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('3 ms'), 3);
spin(5);
