// claim: A function awaiting a tick resumes only when the tick queue is empty.
// rules: TICK-1
// needs: next-tick
// tier: stable

(async () => {
  await new Promise((resolve) => process.nextTick(resolve));
  console.log('resumed');
})();
process.nextTick(() => {
  console.log('later tick');
  process.nextTick(() => console.log('nested tick'));
});
