// claim: A module that awaits a file goes on from inside poll, so its immediate beats its overdue timer.
// rules: TICK-2, IMM-3
// needs: next-tick, immediates, fs, esm
// tier: stable
import fs from 'node:fs';

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

console.log('start');
await fs.promises.stat('.');
console.log('resumed');
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
spin(5);
