// claim: A number that was taken when an interval was made clears it in its third round.
// rules: API-4
// needs: timer-objects, process
// tier: documented
// cites: node:timers#timeoutsymboltoprimitive
// cites: node:timers#clearintervaltimeout

let round = 0;
const id = Number(
  setInterval(() => {
    console.log(`round ${++round}`);
    if (round === 3) clearInterval(id);
    if (round === 4) process.exit(1);
  }, 2),
);
