// claim: The callback of fs.read is followed by its tick and then its promise.
// rules: TICK-3
// needs: next-tick, buffer, fs
// tier: stable
const fs = require('fs');

fs.writeFileSync('file', 'x');
fs.read(fs.openSync('file'), Buffer.alloc(1), 0, 1, 0, () => {
  console.log('read');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
