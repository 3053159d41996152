// claim: A timer that keeps making an overdue successor alternates with immediates.
// rules: TIMER-4
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

function round(number) {
  console.log(`timer ${number}`);
  setImmediate(() => console.log(`immediate ${number}`));
  if (number < 3) setTimeout(round, 0, number + 1);
  spin(3);
}
setTimeout(round, 0, 1);
