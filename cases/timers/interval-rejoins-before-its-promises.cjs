// claim: An interval is back in its list before the drain between it and the next due timer.
// rules: TIMER-11, TICK-4
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 1)
    Promise.resolve().then(() => setTimeout(() => console.log('timer from promise'), 2));
  else clearInterval(interval);
}, 2);
setTimeout(() => console.log('sibling'), 2);
spin(4);
