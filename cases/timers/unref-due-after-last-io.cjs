// claim: An unreferenced timer that falls due in the last I/O callback still fires.
// rules: TIMER-16, VER-2
// needs: timer-objects, fs
// tier: stable

const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

fs.stat(__filename, () => {
  setTimeout(() => console.log('unreferenced timer'), 1).unref();
  spin(3);
  console.log('stat');
});
