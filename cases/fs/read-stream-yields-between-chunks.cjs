// claim: Each chunk of a read stream is a pool trip, so an immediate runs between any two.
// rules: FS-3
// needs: immediates, fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'abc');
fs.createReadStream('file', { highWaterMark: 1 }).on('data', (chunk) => {
  console.log(`data ${chunk}`);
  setImmediate(() => console.log(`immediate ${chunk}`));
});
