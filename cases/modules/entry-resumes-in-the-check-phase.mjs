// claim: After awaiting an immediate, an overdue timer beats the next immediate.
// rules: MOD-2, IMM-3
// needs: immediates, esm
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

await new Promise((resolve) => setImmediate(resolve));
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 1);
spin(3);
