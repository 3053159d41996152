// claim: A timer that falls due does not interrupt running code.
// rules: TASK-1
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#timers
// cites: node-learn:event-loop-timers-and-nexttick#event-loop-explained

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let fired = false;
setTimeout(() => {
  fired = true;
  console.log('timer');
}, 1);
spin(10);
console.log(`fired during the work: ${fired}`);
