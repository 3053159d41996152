// claim: The last immediate of a batch is followed by its tick and then its promise, ahead of an overdue timer.
// rules: TICK-3
// needs: next-tick, immediates
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(3);
});
