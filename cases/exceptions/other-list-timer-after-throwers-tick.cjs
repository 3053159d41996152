// claim: After a timer throws, a due timer of another list runs after the thrower's ticks.
// rules: TIMER-17
// needs: next-tick, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('from timer');
}, 1);
setTimeout(() => console.log('next list'), 2);
spin(4);
