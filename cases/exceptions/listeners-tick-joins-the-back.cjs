// claim: A tick queued by the uncaughtException listener goes behind the abandoned ticks.
// rules: TICK-9
// needs: next-tick, process
// tier: stable

process.on('uncaughtException', () => {
  console.log('caught');
  process.nextTick(() => console.log('tick from listener'));
});
process.nextTick(() => {
  throw new Error('from tick');
});
process.nextTick(() => console.log('second tick'));
