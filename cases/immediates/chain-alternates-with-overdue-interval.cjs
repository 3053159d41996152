// claim: A chain of immediates and an always overdue interval run once each in a turn.
// rules: LOOP-1
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let turn = 0;
function next() {
  console.log(`immediate ${++turn}`);
  if (turn < 3) setImmediate(next);
  else clearInterval(interval);
}
const interval = setInterval(() => {
  console.log('interval');
  if (turn === 0) setImmediate(next);
  spin(3);
}, 1);
