// claim: Each of several throwing ticks is reported, in order, and the last tick still runs.
// rules: TICK-9, IMM-8
// needs: next-tick, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
for (const name of ['a', 'b', 'c', 'd'])
  process.nextTick(() => {
    throw new Error(name);
  });
process.nextTick(() => console.log('last tick'));
