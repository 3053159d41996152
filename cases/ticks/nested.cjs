// claim: A tick queued by a tick goes behind the ticks already waiting.
// rules: TICK-1
// needs: next-tick
// tier: documented
// cites: node:process#processnexttickcallback-args

process.nextTick(() => {
  console.log('a');
  process.nextTick(() => {
    console.log('a.1');
    process.nextTick(() => console.log('a.1.1'));
  });
  process.nextTick(() => console.log('a.2'));
});
process.nextTick(() => {
  console.log('b');
  process.nextTick(() => console.log('b.1'));
});
