// claim: In an I/O callback an immediate runs before a timer, even an overdue one.
// rules: IMM-3, RACE-1
// needs: immediates, fs
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#setimmediate-vs-settimeout

const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

fs.readFile(__filename, () => {
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
  spin(3);
});
