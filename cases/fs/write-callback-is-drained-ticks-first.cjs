// claim: The callback of fs.write is followed by its tick and then its promise.
// rules: TICK-3
// needs: next-tick, fs
// tier: stable
const fs = require('fs');

fs.write(fs.openSync('file', 'w'), 'x', () => {
  console.log('written');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
