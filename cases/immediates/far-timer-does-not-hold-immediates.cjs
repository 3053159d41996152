// claim: Poll does not wait for a far timer while an immediate is queued.
// rules: IMM-2, LOOP-8
// needs: immediates
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll

const HOUR = 60 * 60 * 1000;

const far = setTimeout(() => console.log('far timer'), HOUR);
(function turn(number) {
  console.log(`turn ${number}`);
  if (number === 4) clearTimeout(far);
  else setImmediate(turn, number + 1);
})(0);
