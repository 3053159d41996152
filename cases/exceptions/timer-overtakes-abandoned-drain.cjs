// claim: After a tick throws, a due timer runs before the remaining ticks and microtasks.
// rules: TICK-9
// needs: next-tick, process, commonjs
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => console.log('timer'), 1);
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  throw new Error('from tick');
});
process.nextTick(() => console.log('second tick'));
spin(3);
