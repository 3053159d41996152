// claim: Twenty thousand immediates all run in one turn, before an overdue timer.
// rules: IMM-1
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let count = 0;
setImmediate(() => {
  setTimeout(() => console.log(`timer after ${count} immediates`), 1);
  spin(3);
});
for (let i = 0; i < 20000; i++) setImmediate(() => count++);
