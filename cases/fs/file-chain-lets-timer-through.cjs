// claim: An endless chain of file calls does not starve a timer.
// rules: POOL-4, LOOP-1
// needs: fs
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll
// cites: node-learn:event-loop-timers-and-nexttick#timers
const fs = require('fs');

let done = false;
setTimeout(() => {
  done = true;
  console.log('timer');
}, 5);
fs.stat('.', function again() {
  if (done) console.log('file calls stop');
  else fs.stat('.', again);
});
