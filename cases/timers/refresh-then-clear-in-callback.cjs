// claim: A timer that refreshes and then clears itself does not fire again.
// rules: TIMER-13
// needs: timer-objects
// tier: stable

const timer = setTimeout(() => {
  console.log('fired');
  timer.refresh();
  clearTimeout(timer);
  setTimeout(() => console.log('done'), 4);
}, 1);
