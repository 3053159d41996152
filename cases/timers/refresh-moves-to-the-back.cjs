// claim: A refreshed timer goes behind the other timers of its delay.
// rules: TIMER-13
// needs: timer-objects
// tier: stable

const first = setTimeout(() => console.log('a'), 5);
setTimeout(() => console.log('b'), 5);
setTimeout(() => console.log('c'), 5);
first.refresh();
