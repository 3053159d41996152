// claim: The callback of gunzip is followed by its tick and then its promise.
// rules: TICK-3
// needs: next-tick, zlib
// tier: stable
const zlib = require('zlib');

zlib.gunzip(zlib.gzipSync('x'), () => {
  console.log('gunzip');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
