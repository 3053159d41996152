// claim: process.exit in an immediate abandons the rest of the batch.
// rules: EXIT-3
// needs: immediates, process
// tier: documented
// cites: node:process#processexitcode
// cites: node:timers#setimmediatecallback-args

setImmediate(() => {
  console.log('first');
  process.exit(4);
});
setImmediate(() => console.log('second'));
