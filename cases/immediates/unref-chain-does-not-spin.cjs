// claim: A chain of unreferenced immediates does not stop poll from waiting for a timer.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: stable

let turns = 0;
(function turn() {
  turns++;
  setImmediate(turn).unref();
})();
setTimeout(() => console.log(`the loop slept: ${turns < 100}`), 30);
