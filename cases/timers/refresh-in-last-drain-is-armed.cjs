// claim: A timer revived by its own promise callback fires again, after the immediates of the next turn.
// rules: TIMER-18
// needs: immediates, timer-objects
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let count = 0;
const timer = setTimeout(async () => {
  console.log(`fired ${++count}`);
  if (count === 2) return;
  await null;
  timer.refresh();
  setImmediate(() => console.log('immediate'));
  spin(3);
}, 1);
