// claim: The next tick does not wait for an async tick to finish.
// rules: API-2
// needs: next-tick
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

process.nextTick(async () => {
  console.log('first starts');
  await null;
  console.log('first resumes');
});
process.nextTick(() => console.log('second'));
