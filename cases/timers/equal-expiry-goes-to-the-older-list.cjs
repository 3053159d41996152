// claim: When a 3 ms timer and a 2 ms timer made a millisecond later expire together, the older is first.
// rules: TIMER-1, RACE-4
// needs: timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

const older = setTimeout(() => console.log('3 ms, made first'), 3);
// Waits for the timers' own clock to advance, which is nearly always by exactly 1 ms.
const probe = setTimeout(() => {}, HOUR).unref();
while (probe.refresh()._idleStart <= older._idleStart);
setTimeout(() => console.log('2 ms, made 1 ms later'), 2);
