// claim: zlib calls keep the loop alive and call back in a later turn than the one they were made in.
// rules: POOL-4
// needs: immediates, process, zlib
// tier: stable
const zlib = require('zlib');

zlib.deflate('text', (_error, packed) => {
  console.log('deflated');
  zlib.inflate(packed, (_error, text) => console.log(`inflated ${text}`));
  setImmediate(() => console.log('immediate'));
});
process.on('exit', () => console.log('exit'));
