// claim: An interval gets the same arguments in every round.
// rules: API-2
// tier: documented
// cites: node:timers#setintervalcallback-delay-args
// shape: yes

const seen = [];
const interval = setInterval(
  (list, word) => {
    list.push(word);
    console.log(list === seen, list.join());
    if (list.length === 3) clearInterval(interval);
  },
  1,
  seen,
  'x',
);
