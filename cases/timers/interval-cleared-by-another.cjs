// claim: A due interval does not run when the interval before it clears both.
// rules: TIMER-14
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const first = setInterval(() => {
  console.log('first');
  clearInterval(second);
  clearInterval(first);
}, 1);
const second = setInterval(() => console.log('second'), 1);
spin(3);
