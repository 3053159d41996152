// claim: When a tick throws between two timers of a list, the second runs before the remaining ticks.
// rules: TICK-9
// needs: next-tick, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  process.nextTick(() => {
    throw new Error('from tick');
  });
  process.nextTick(() => console.log('second tick'));
}, 1);
setTimeout(() => console.log('second timer'), 1);
spin(3);
