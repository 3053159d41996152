// claim: A timer that falls due while its maker is still running waits until after the immediates.
// rules: TIMER-4, IMM-3, RACE-1
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(3);
}, 1);
