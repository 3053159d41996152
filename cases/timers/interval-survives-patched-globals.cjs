// claim: An interval repeats without going through the global setTimeout or setInterval.
// rules: TIMER-10
// tier: stable

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 2) clearInterval(interval);
}, 1);
globalThis.setTimeout = () => console.log('patched setTimeout');
globalThis.setInterval = () => console.log('patched setInterval');
