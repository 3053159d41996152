// claim: A delay is the least a timer waits: a busy script makes it wait longer.
// rules: TASK-1
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#timers

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const start = Date.now();
setTimeout(() => console.log(`waited for the script: ${Date.now() - start >= 20}`), 2);
spin(20);
