// claim: Promises of the very last callback run although nothing keeps the loop alive.
// rules: TICK-3, TICK-5
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

setTimeout(() => {
  console.log('timer');
  Promise.resolve()
    .then(() => console.log('step 1'))
    .then(() => console.log('step 2'));
}, 1);
