// claim: Two intervals of one delay keep their order in every round.
// rules: TIMER-10
// tier: stable

for (const name of ['a', 'b']) {
  let rounds = 0;
  const interval = setInterval(() => {
    console.log(`${name}${++rounds}`);
    if (rounds === 3) clearInterval(interval);
  }, 2);
}
