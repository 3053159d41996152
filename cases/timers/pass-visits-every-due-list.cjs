// claim: Due timers with 300 different delays all run in one pass.
// rules: TIMER-1, TIMER-4
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let count = 0;
setTimeout(() => setImmediate(() => console.log(`immediate after ${count} timers`)), 1);
for (let delay = 1; delay <= 300; delay++) setTimeout(() => count++, delay);
spin(302);
