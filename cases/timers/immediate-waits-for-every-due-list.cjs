// claim: An immediate made by the first of 130 due timers, each with its own delay, follows the last.
// rules: TIMER-1, IMM-3
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => setImmediate(() => console.log('immediate')), 1);
for (let delay = 2; delay < 130; delay++) setTimeout(() => {}, delay);
setTimeout(() => console.log('last timer'), 130);
spin(132);
