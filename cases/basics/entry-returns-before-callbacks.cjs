// claim: The entry has returned before any of its callbacks runs.
// rules: TASK-1, TICK-6
// tier: documented

let inEntry = true;
try {
  setTimeout(() => console.log(`timer, in entry: ${inEntry}`), 0);
  Promise.resolve().then(() => console.log(`promise, in entry: ${inEntry}`));
} finally {
  inEntry = false;
}
