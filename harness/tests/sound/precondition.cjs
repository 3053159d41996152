// claim: A timer that is not yet due loses to an immediate.
// rules: none
// tier: quirk
const start = performance.now();
setTimeout(() => console.log('timer'), 20);
setImmediate(() => {
  if (performance.now() - start >= 19) process.exitCode = 75;
  console.log('immediate');
});
