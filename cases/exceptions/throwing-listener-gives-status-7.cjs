// claim: A throw from the uncaughtException listener ends the process with status 7 and no exit event.
// rules: EXIT-5
// needs: process
// tier: documented

process.on('exit', (code) => console.log(`exit ${code}`));
process.on('uncaughtException', () => {
  console.log('listener');
  throw new Error('second');
});
setTimeout(() => {
  throw new Error('first');
}, 1);
