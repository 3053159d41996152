// claim: A stat and an immediate from the entry script run in either order, each followed by its own tick.
// rules: TICK-3, RACE-6
// needs: next-tick, immediates, fs
// tier: stable
// events: first tick | stat | stat tick | immediate | immediate tick | immediate from stat
// before: first tick < stat < stat tick < immediate from stat
// before: first tick < immediate < immediate tick < immediate from stat
const fs = require('fs');

fs.stat('.', () => {
  console.log('stat');
  process.nextTick(() => console.log('stat tick'));
  setImmediate(() => console.log('immediate from stat'));
});
setImmediate(() => {
  console.log('immediate');
  process.nextTick(() => console.log('immediate tick'));
});
process.nextTick(() => console.log('first tick'));
