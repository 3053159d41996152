// claim: A throw from the uncaughtException listener ends the process with status 7.
// rules: EXIT-5
// needs: process
// tier: documented
// cites: node:process#exit-codes

process.on('uncaughtException', () => {
  console.log('listener');
  throw new Error('second');
});
setTimeout(() => {
  throw new Error('first');
}, 1);
