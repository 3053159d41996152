// claim: A failed zlib call comes back through poll: after the script's tick, and with its immediate ahead of its overdue timer.
// rules: LOOP-5, IMM-3
// needs: next-tick, immediates, zlib
// tier: stable
const zlib = require('zlib');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

zlib.inflate('not compressed', (error) => {
  console.log(error.code);
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
});
process.nextTick(() => console.log('first tick'));
