// claim: Thousands of ticks keep their order while the queue grows and shrinks.
// rules: TICK-1
// needs: next-tick, immediates
// tier: documented
// cites: node:process#processnexttickcallback-args

let queued = 0;
let ran = 0;
let misplaced = 0;
function add() {
  const place = queued++;
  process.nextTick(() => {
    if (place !== ran++) misplaced++;
    if (queued < 9000) {
      add();
      add();
    }
  });
}
for (let i = 0; i < 2500; i++) add();
setImmediate(() => console.log(`${ran} ran, ${misplaced} misplaced`));
