// claim: A stat and a timer run in either order, but the timer precedes one that the stat's callback sets.
// rules: RACE-7, IMM-3
// needs: immediates, fs
// tier: stable
// events: stat | timer | immediate from stat | timer from stat
// before: stat < immediate from stat < timer from stat
// before: timer < timer from stat
const fs = require('fs');

setTimeout(() => console.log('timer'), 1);
fs.stat('.', () => {
  console.log('stat');
  setTimeout(() => console.log('timer from stat'), 1);
  setImmediate(() => console.log('immediate from stat'));
});
