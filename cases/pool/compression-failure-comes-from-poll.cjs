// claim: A zlib failure comes back through poll: not before a tick, and with its immediate ahead of its timer.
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
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
process.nextTick(() => console.log('first tick'));
