// claim: A timer made late in an interval's callback pushes the next round back by a whole period.
// rules: TIMER-12
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let made;
const interval = setInterval(() => {
  if (made) {
    console.log(`round 2 waited for the timer: ${Date.now() - made >= 8}`);
    clearInterval(interval);
    return;
  }
  spin(12);
  made = Date.now();
  setTimeout(() => console.log('timer'), 10);
}, 10);
