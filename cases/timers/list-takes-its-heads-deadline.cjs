// claim: A list that was left with a waiting timer is sorted by that timer's deadline in the next pass.
// rules: TIMER-5
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  setTimeout(() => console.log('2 ms, new list'), 2);
  setTimeout(() => console.log('5 ms, old list'), 5);
  setTimeout(() => console.log('7 ms, new list'), 7);
  spin(9);
}, 5);
