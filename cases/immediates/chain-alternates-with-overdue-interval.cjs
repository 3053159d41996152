// claim: A chain of immediates and an always overdue interval run once each in a turn.
// rules: IMM-1, TIMER-10, LOOP-1
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let turn = 0;
const interval = setInterval(() => {
  console.log('interval');
  spin(3);
}, 1);
setImmediate(function next() {
  console.log(`immediate ${++turn}`);
  if (turn < 3) setImmediate(next);
  else clearInterval(interval);
});
spin(3);
