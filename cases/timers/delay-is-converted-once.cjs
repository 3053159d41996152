// claim: valueOf of a delay is called once, inside setInterval, and not for later rounds.
// rules: TIMER-8
// tier: stable
// shape: yes

let rounds = 0;
const delay = {
  valueOf() {
    console.log('valueOf');
    return 1;
  },
};
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 2) clearInterval(interval);
}, delay);
console.log('returned');
