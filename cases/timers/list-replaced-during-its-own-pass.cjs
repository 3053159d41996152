// claim: A timer that clears itself and makes another of the same delay loses no timer.
// rules: TIMER-7
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const first = setTimeout(() => {
  console.log('first');
  clearTimeout(first);
  setTimeout(() => console.log('replacement'), 2);
}, 2);
setTimeout(() => console.log('other list'), 3);
spin(5);
