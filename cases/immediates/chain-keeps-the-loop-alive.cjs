// claim: Immediates alone keep the loop alive, with no beforeExit between turns.
// rules: IMM-2
// needs: immediates, process
// tier: documented
// cites: node:timers#class-immediate

process.on('beforeExit', () => console.log('beforeExit'));
(function turn(left) {
  if (left === 0) console.log('last turn');
  else setImmediate(turn, left - 1);
})(50);
