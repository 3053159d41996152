// claim: Several refreshes of a waiting timer give one call.
// rules: TIMER-13
// needs: timer-objects
// tier: stable

const timer = setTimeout(() => console.log('fired'), 1);
timer.refresh();
timer.refresh();
timer.refresh();
setTimeout(() => console.log('done'), 5);
