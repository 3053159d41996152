// claim: A refreshed timer that is overdue again keeps its list's old place.
// rules: TIMER-6
// needs: timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const timer = setTimeout(() => console.log('refreshed, due at 9'), 3);
setTimeout(() => console.log('due at 5'), 5);
spin(6);
timer.refresh();
spin(5);
