// claim: After the head of a list is cleared, the timer behind it overtakes an earlier deadline.
// rules: TIMER-6
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const head = setTimeout(() => console.log('cleared'), 3);
setTimeout(() => console.log('due at 5'), 5);
spin(6);
setTimeout(() => console.log('due at 9'), 3);
clearTimeout(head);
spin(5);
