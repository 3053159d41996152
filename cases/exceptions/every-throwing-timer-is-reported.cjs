// claim: Several timers of one list that all throw are each reported before any of their ticks.
// rules: TIMER-17
// needs: next-tick, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
for (const name of ['a', 'b', 'c'])
  setTimeout(() => {
    process.nextTick(() => console.log(`tick ${name}`));
    throw new Error(name);
  }, 1);
spin(3);
