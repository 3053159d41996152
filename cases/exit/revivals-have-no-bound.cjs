// claim: beforeExit can revive the loop two thousand times.
// rules: EXIT-1
// needs: immediates, process
// tier: documented
// cites: node:process#event-beforeexit

let revivals = 0;
process.on('beforeExit', () => {
  if (revivals < 2000) setImmediate(() => revivals++);
});
process.on('exit', () => console.log(`exit after ${revivals} revivals`));
