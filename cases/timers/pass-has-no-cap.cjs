// claim: Ten thousand due timers all run in one pass.
// rules: TIMER-2
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let count = 0;
setTimeout(() => setImmediate(() => console.log(`immediate after ${count} timers`)), 1);
for (let i = 0; i < 10000; i++) setTimeout(() => count++, 1);
spin(3);
