// claim: A drain has no time limit: slow microtasks all run before a due timer.
// rules: TICK-5
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('timer'), 1);
(async () => {
  for (const step of [1, 2, 3]) {
    await null;
    spin(8);
    console.log(`slow step ${step}`);
  }
})();
