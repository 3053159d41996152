// claim: A pass has no time limit: slow due timers all run before an immediate.
// rules: TIMER-2
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

for (const ms of [1, 2, 3])
  setTimeout(() => {
    if (ms === 1) setImmediate(() => console.log('immediate'));
    spin(8);
    console.log(`slow ${ms} ms timer`);
  }, ms);
spin(5);
