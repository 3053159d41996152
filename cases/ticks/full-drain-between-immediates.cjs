// claim: A tick queued after await in an immediate runs before the next immediate.
// rules: TICK-4
// needs: next-tick, immediates
// tier: stable
// events: second resume | tick | second immediate
// before: second resume < second immediate
// before: tick < second immediate

setImmediate(async () => {
  await null;
  process.nextTick(() => console.log('tick'));
  await null;
  console.log('second resume');
});
setImmediate(() => console.log('second immediate'));
