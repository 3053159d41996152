// claim: After a zlib callback, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, zlib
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
  spin(5);
});
