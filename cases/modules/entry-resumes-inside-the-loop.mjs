// claim: After awaiting a timer the entry is in the timer phase, so an immediate beats an overdue timer.
// rules: MOD-2, IMM-3
// needs: immediates, esm
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

await new Promise((resolve) => setTimeout(resolve, 1));
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
spin(3);
