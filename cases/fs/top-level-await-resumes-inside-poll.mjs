// claim: After a module resumes from awaiting a file, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, esm, fs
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
spin(5);
