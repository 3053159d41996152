// claim: An interval converts its delay when it is made, and not again for a later round or refresh().
// rules: TIMER-8
// needs: timer-objects
// tier: stable
// shape: yes

let conversions = 0;
let round = 0;
const delay = { valueOf: () => ++conversions };
const interval = setInterval(() => {
  console.log(`round ${++round}, conversions: ${conversions}`);
  if (round === 1) interval.refresh();
  if (round === 3) clearInterval(interval);
}, delay);
