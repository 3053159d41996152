// claim: An iterator misses what precedes its first next(), keeps what comes while its consumer waits, and closes on return.
// rules: WATCH-3
// needs: fs, timer-objects, watch
// tier: quirk

const fs = require('node:fs');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const changes = fs.promises.watch('.');
  fs.mkdirSync('missed');
  const first = changes.next();
  fs.mkdirSync('a');
  console.log((await first).value.filename);
  fs.mkdirSync('b');
  fs.mkdirSync('c');
  await held();
  for await (const { filename } of changes) {
    console.log(filename);
    if (filename === 'c') break;
  }
})();
