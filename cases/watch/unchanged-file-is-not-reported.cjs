// claim: watchFile says nothing about a file that does not change.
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

const say = (text) => () => console.log(text);

(async () => {
  fs.watchFile(__filename, { interval: 1 }, say('change'));
  await held();
  fs.unwatchFile(__filename);
  console.log('unwatched');
})();
