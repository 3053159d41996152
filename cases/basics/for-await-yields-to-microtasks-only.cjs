// claim: A for await loop over ready values never lets a due timer in.
// rules: TASK-2, TICK-5
// tier: documented
// cites: ecma262#await
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('timer'), 1);
spin(3);
(async () => {
  for await (const value of ['a', 'b', 'c']) console.log(value);
  console.log('loop done');
})();
