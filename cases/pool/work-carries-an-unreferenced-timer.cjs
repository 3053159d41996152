// claim: Work in flight keeps the loop alive for an overdue unreferenced timer, but not for a far one.
// rules: LOOP-7
// needs: timer-objects, fs
// tier: stable
// events: script | near timer | stat
// before: script < near timer
// before: script < stat
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

setTimeout(() => console.log('near timer'), 1).unref();
setTimeout(() => console.log('far timer'), 1e8).unref();
fs.stat('.', () => console.log('stat'));
spin(5);
console.log('script');
