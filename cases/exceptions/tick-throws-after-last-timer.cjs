// claim: When a tick throws in the drain after a pass, a waiting timer is still armed.
// rules: TICK-9, TIMER-18
// needs: next-tick, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  setTimeout(() => console.log('later timer'), 3);
  process.nextTick(() => {
    throw new Error('from tick');
  });
  process.nextTick(() => console.log('second tick'));
}, 1);
