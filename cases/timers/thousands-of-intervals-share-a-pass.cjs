// claim: Three thousand due intervals each run once before the next immediate.
// rules: TIMER-2
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let rounds = 0;
function report() {
  console.log(`immediate after ${rounds} rounds`);
  for (const interval of intervals) clearInterval(interval);
}
const intervals = Array.from({ length: 3000 }, () =>
  setInterval(() => {
    if (++rounds === 1) setImmediate(report);
  }, 1),
);
spin(3);
