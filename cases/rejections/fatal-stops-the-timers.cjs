// claim: An unhandled rejection in a timer ends the process although an interval is running.
// rules: REJ-4, VER-7
// tier: stable

let rounds = 0;
const interval = setInterval(async () => {
  console.log(`round ${++rounds}`);
  if (rounds === 3) clearInterval(interval);
  if (rounds === 2) throw new Error('fatal');
}, 1);
