// claim: The callback of a failed operation is followed by its tick and then its promise.
// rules: TICK-3
// needs: next-tick, fs
// tier: stable
const fs = require('fs');

fs.open('missing', (error) => {
  console.log(error.code);
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
