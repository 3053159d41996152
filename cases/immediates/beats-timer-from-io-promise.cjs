// claim: After awaiting file I/O, an immediate runs before an overdue timer.
// rules: IMM-3
// needs: immediates, fs
// tier: stable

const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

(async () => {
  await fs.promises.stat(__filename);
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  spin(3);
})();
