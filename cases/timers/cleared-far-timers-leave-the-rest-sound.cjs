// claim: Clearing far timers from the middle of the queue does not disturb the near ones.
// rules: TIMER-1, TIMER-7
// tier: stable

const HOUR = 60 * 60 * 1000;

const far = [9, 4, 7, 2, 8, 3].map((hours) =>
  setTimeout(() => console.log(`after ${hours} hours`), hours * HOUR),
);
setTimeout(() => {
  console.log('first');
  clearTimeout(far[1]);
  clearTimeout(far[3]);
}, 2);
setTimeout(() => {
  console.log('second');
  clearTimeout(far[0]);
}, 6);
setTimeout(() => {
  console.log('third');
  far.forEach(clearTimeout);
}, 12);
