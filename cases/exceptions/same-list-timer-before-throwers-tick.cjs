// claim: After a timer throws, the next due timer of its list runs before the thrower's ticks.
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
  Promise.resolve().then(() => console.log('promise'));
  throw new Error('from timer');
}, 1);
setTimeout(() => console.log('second timer'), 1);
setTimeout(() => console.log('third timer'), 1);
spin(3);
