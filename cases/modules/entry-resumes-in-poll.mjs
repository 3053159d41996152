// claim: After awaiting file I/O the entry is in poll, so an immediate beats an overdue timer.
// rules: IMM-3
// needs: immediates, esm, fs
// tier: stable

import { stat } from 'node:fs/promises';

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

await stat('.');
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
spin(3);
