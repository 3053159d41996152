// claim: A shorter timer that is made first fires first.
// rules: TIMER-1, RACE-4
// tier: stable

setTimeout(() => console.log('1 ms'), 1);
setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('10 ms'), 10);
