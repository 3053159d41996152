// claim: After a throw from the uncaughtException listener there is no exit event.
// rules: EXIT-5
// needs: process
// tier: stable

process.on('exit', (code) => console.log(`exit ${code}`));
process.on('uncaughtException', () => {
  console.log('listener');
  throw new Error('second');
});
setTimeout(() => {
  throw new Error('first');
}, 1);
