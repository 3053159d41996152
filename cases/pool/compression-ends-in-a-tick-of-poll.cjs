// claim: After a zlib callback come its tick, its promise, its immediate and then its overdue timer.
// rules: TICK-3, IMM-3
// needs: next-tick, immediates, zlib
// tier: stable
const zlib = require('zlib');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

zlib.gzip('text', () => {
  console.log('gzip');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
