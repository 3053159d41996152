// claim: When a tick throws after a batch of immediates, a due timer runs before the remaining ticks.
// rules: TICK-9
// needs: next-tick, immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  process.nextTick(() => {
    throw new Error('from tick');
  });
  process.nextTick(() => console.log('second tick'));
  spin(3);
});
