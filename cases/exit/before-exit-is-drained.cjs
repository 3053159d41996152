// claim: Ticks and then promises of all beforeExit listeners run after the last of them and before exit.
// rules: EXIT-1
// needs: next-tick, process
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
process.on('beforeExit', () => {
  console.log('first listener');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
process.on('beforeExit', () => console.log('second listener'));
