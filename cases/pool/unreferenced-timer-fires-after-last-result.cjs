// claim: An overdue unreferenced timer fires in the turn that delivers the last piece of work.
// rules: TIMER-16, VER-2
// needs: timer-objects, process, fs
// tier: stable
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

process.on('exit', () => console.log('exit'));
fs.stat('.', () => {
  console.log('stat');
  setTimeout(() => console.log('unreferenced timer'), 1).unref();
  spin(5);
});
