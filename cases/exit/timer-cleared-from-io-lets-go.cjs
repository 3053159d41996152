// claim: The process ends at once when an I/O callback clears the last timer.
// rules: LOOP-7, LOOP-8
// needs: fs
// tier: documented
// cites: node:timers#class-timeout
// cites: node:timers#cleartimeouttimeout

const fs = require('fs');

const HOUR = 60 * 60 * 1000;

const far = setTimeout(() => console.log('far timer'), HOUR);
fs.stat(__filename, () => {
  clearTimeout(far);
  console.log('cleared');
});
