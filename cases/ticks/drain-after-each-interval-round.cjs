// claim: Promises of one round of an interval run before the next, even when that is overdue.
// rules: TICK-4
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let round = 0;
const interval = setInterval(() => {
  const current = ++round;
  console.log(`round ${current}`);
  Promise.resolve().then(() => console.log(`promise ${current}`));
  if (current === 3) clearInterval(interval);
  spin(3);
}, 1);
