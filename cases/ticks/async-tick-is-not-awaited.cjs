// claim: The next tick does not wait for an async tick to finish.
// rules: API-2, TICK-1
// needs: next-tick
// tier: documented

process.nextTick(async () => {
  console.log('first starts');
  await null;
  console.log('first resumes');
});
process.nextTick(() => console.log('second'));
