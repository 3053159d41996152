// claim: When a tick throws between two timer lists, the next list runs before the remaining ticks.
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
setTimeout(() => console.log('next list'), 2);
spin(4);
