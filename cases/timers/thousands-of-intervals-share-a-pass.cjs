// claim: Three thousand due intervals each run once before the next immediate.
// rules: TIMER-2, TIMER-10
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let rounds = 0;
const intervals = Array.from({ length: 3000 }, () => setInterval(() => rounds++, 1));
setImmediate(() => {
  console.log(`immediate after ${rounds} rounds`);
  for (const interval of intervals) clearInterval(interval);
});
spin(3);
