// claim: An immediate made by a timer joins those left from the previous turn, behind them.
// rules: IMM-1, LOOP-1
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => {
  setImmediate(() => {
    console.log('left from the last turn');
    setImmediate(() => console.log('next turn'));
  });
  setTimeout(() => setImmediate(() => console.log('made by the timer')), 1);
  spin(3);
});
