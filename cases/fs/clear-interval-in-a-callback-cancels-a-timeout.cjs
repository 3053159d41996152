// claim: clearInterval cancels an overdue timeout too, when a file callback calls it before the timers' turn.
// rules: API-3, TIMER-14
// needs: fs
// tier: stable
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

fs.stat('.', () => {
  const timer = setTimeout(() => console.log('cleared timer'), 1);
  setTimeout(() => console.log('other timer'), 1);
  spin(5);
  clearInterval(timer);
});
