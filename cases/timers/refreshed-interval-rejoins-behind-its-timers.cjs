// claim: An interval that refreshes itself still rejoins its list behind a timer that it makes afterwards.
// rules: TIMER-11
// needs: timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let round = 0;
const interval = setInterval(() => {
  console.log(`round ${++round}`);
  if (round === 2) return clearInterval(interval);
  interval.refresh();
  setTimeout(() => console.log('timer'), 5);
  spin(7);
}, 5);
