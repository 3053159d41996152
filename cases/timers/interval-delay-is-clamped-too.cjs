// claim: Intervals with a zero or missing delay repeat like 1 ms intervals.
// rules: TIMER-8
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

function start(name, ...delay) {
  let rounds = 0;
  const interval = setInterval(
    () => {
      console.log(`${name} ${++rounds}`);
      if (rounds === 2) clearInterval(interval);
    },
    ...delay,
  );
}
start('zero', 0);
start('missing');
spin(3);
