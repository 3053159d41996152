// claim: beforeExit comes once more for each revival, even one made by a tick.
// rules: EXIT-1, EXIT-2
// needs: next-tick, immediates, process
// tier: stable

const revivals = [
  () => setImmediate(() => console.log('immediate')),
  () => process.nextTick(() => setTimeout(() => console.log('timer from tick'), 1)),
  () => process.nextTick(() => console.log('bare tick')),
];
process.on('beforeExit', () => {
  console.log('beforeExit');
  revivals.shift()();
});
process.on('exit', (code) => console.log(`exit ${code}`));
