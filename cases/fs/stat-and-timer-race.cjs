// claim: A stat and a timer run in either order, but the timer precedes one that the stat's callback sets.
// rules: TIMER-1, RACE-7
// needs: fs
// tier: stable
// events: stat | timer | timer from stat
// before: stat < timer from stat
// before: timer < timer from stat
const fs = require('fs');

setTimeout(() => console.log('timer'), 1);
fs.stat('.', () => {
  console.log('stat');
  setTimeout(() => console.log('timer from stat'), 1);
});
