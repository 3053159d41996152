// claim: A list that is put back in the queue goes behind a newer list with the same expiry.
// rules: TIMER-5
// needs: timer-objects
// tier: stable

const HOUR = 60 * 60 * 1000;

setTimeout(() => {
  const newer = setTimeout(() => console.log('3 ms, new list'), 3);
  // Waits for the timers' own clock to advance, which is nearly always by exactly 1 ms.
  const probe = setTimeout(() => {}, HOUR).unref();
  while (probe.refresh()._idleStart <= newer._idleStart);
  setTimeout(() => console.log('2 ms, the list that is running'), 2);
}, 2);
