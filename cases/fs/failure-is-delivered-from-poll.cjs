// claim: A failed file call comes back through poll: after the script's tick, and with its immediate ahead of its overdue timer.
// rules: LOOP-5, IMM-3
// needs: next-tick, immediates, fs
// tier: stable
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

fs.open('missing', 'r', (error) => {
  console.log(error.code);
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
});
process.nextTick(() => console.log('first tick'));
