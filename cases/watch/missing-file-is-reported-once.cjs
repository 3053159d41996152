// claim: watchFile reports a missing file once, after the call, and again when it appears.
// rules: WATCH-4
// needs: fs, timer-objects, watch
// tier: stable

const fs = require('node:fs');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

let calls = 0;
fs.watchFile('file', { interval: 1 }, async (now) => {
  console.log('exists', now.isDirectory());
  if (++calls === 2) return fs.unwatchFile('file');
  await held();
  fs.mkdirSync('file');
});
console.log('returned');
