// claim: Poll waits again once the referenced immediates have run or been cleared.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: stable

let turns = 0;
setImmediate(() => {
  clearImmediate(setImmediate(() => console.log('cleared')));
  (function turn() {
    turns++;
    setImmediate(turn).unref();
  })();
  setTimeout(() => console.log(`the loop slept: ${turns < 100}`), 30);
});
