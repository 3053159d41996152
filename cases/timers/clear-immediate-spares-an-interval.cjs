// claim: clearImmediate does not stop an interval, even from inside its callback.
// rules: API-3
// needs: immediates
// tier: stable

let round = 0;
const interval = setInterval(() => {
  console.log(`round ${++round}`);
  if (round === 1) clearImmediate(interval);
  else clearInterval(interval);
}, 1);
