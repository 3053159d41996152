// claim: An interval goes on although the promises of its async callback never settle.
// rules: API-2
// tier: stable

let rounds = 0;
const interval = setInterval(async () => {
  console.log(`round ${++rounds}`);
  if (rounds === 3) clearInterval(interval);
  await new Promise(() => {});
}, 1);
