// claim: A refreshed timer waits its whole delay from the refresh.
// rules: TIMER-3
// needs: timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let start;
const timer = setTimeout(() => console.log(`waited in full: ${Date.now() - start >= 10}`), 12);
spin(8);
start = Date.now();
timer.refresh();
