// claim: A timer that was cleared after it fired is not brought back by refresh.
// rules: TIMER-13
// needs: timer-objects
// tier: stable

const timer = setTimeout(() => console.log('fired'), 1);
setTimeout(() => {
  clearTimeout(timer);
  timer.refresh();
  setTimeout(() => console.log('done'), 4);
}, 1);
