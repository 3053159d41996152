// claim: Time spent by an earlier immediate of the batch counts against older timers only.
// rules: TIMER-3, LOOP-10
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => {
  setTimeout(() => console.log('12 ms, from the first immediate'), 12);
  spin(8);
});
setImmediate(() => setTimeout(() => console.log('8 ms, from the second'), 8));
