// claim: A pass has no time limit: slow due timers all run before an immediate.
// rules: TIMER-2
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => console.log('immediate'));
for (const ms of [1, 2, 3])
  setTimeout(() => {
    spin(8);
    console.log(`slow ${ms} ms timer`);
  }, ms);
spin(5);
