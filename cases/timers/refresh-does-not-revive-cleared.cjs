// claim: Refreshing a cleared timer does nothing.
// rules: TIMER-13
// needs: timer-objects
// tier: stable

const timer = setTimeout(() => console.log('cleared'), 1);
clearTimeout(timer);
timer.refresh();
setTimeout(() => console.log('done'), 3);
