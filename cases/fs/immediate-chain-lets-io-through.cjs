// claim: An endless chain of immediates does not starve a file callback.
// rules: IMM-1, LOOP-8
// needs: immediates, fs
// tier: documented
// cites: node:timers#setimmediatecallback-args
const fs = require('fs');

let done = false;
fs.writeFile('file', 'text', () => {
  done = true;
  console.log('written');
});
setImmediate(function again() {
  if (done) console.log('immediates stop');
  else setImmediate(again);
});
