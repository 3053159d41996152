// claim: An interval gets its arguments in every round, also after refresh().
// rules: TIMER-13
// needs: timer-objects
// tier: documented
// cites: node:timers#setintervalcallback-delay-args
// cites: node:timers#timeoutrefresh
// shape: yes

let rounds = 0;
function report(first, second) {
  console.log(`round ${++rounds}: ${first} ${second}`);
  if (rounds === 2) interval.refresh();
  if (rounds === 3) clearInterval(interval);
}
const interval = setInterval(report, 1, 'a', 'b');
