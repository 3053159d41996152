// claim: The callback of gzip is followed by its tick and then its promise.
// rules: TICK-3
// needs: next-tick, zlib
// tier: stable
const zlib = require('zlib');

zlib.gzip('text', () => {
  console.log('gzip');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
