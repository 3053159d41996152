// claim: A timer may clear its whole list, itself included, and later lists still run.
// rules: TIMER-14, TIMER-7
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const timers = ['a', 'b', 'c'].map((name) =>
  setTimeout(() => {
    console.log(name);
    timers.forEach(clearTimeout);
  }, 1),
);
setTimeout(() => console.log('next list'), 2);
spin(4);
