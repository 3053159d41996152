// claim: An immediate can clear a timer that is overdue for the coming pass.
// rules: TIMER-14, LOOP-1
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  const timer = setTimeout(() => console.log('timer'), 1);
  setImmediate(() => {
    clearTimeout(timer);
    console.log('cleared');
  });
  spin(3);
}, 1);
