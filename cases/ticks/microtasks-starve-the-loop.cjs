// claim: Promise callbacks that renew themselves hold back a due timer.
// rules: TICK-5
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let count = 0;
setTimeout(() => console.log(`timer after ${count} microtasks`), 1);
spin(3);
(function again() {
  if (++count < 20000) Promise.resolve().then(again);
})();
