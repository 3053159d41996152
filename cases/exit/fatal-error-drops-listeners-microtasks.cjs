// claim: After an uncaught error, the promises and ticks of an exit listener do not run.
// rules: EXIT-5
// needs: next-tick, process
// tier: stable

process.on('exit', () => {
  console.log('exit');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
setTimeout(() => {
  throw new Error('fatal');
}, 1);
