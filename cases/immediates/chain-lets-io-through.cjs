// claim: An endless chain of immediates does not starve I/O.
// rules: IMM-1, LOOP-1
// needs: immediates, fs
// tier: documented
// cites: node:timers#setimmediatecallback-args

const fs = require('fs');

let done = false;
fs.stat(__filename, () => {
  done = true;
  console.log('stat');
});
(function turn() {
  if (done) console.log('chain stops');
  else setImmediate(turn);
})();
