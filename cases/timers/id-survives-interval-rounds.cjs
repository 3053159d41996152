// claim: The number of an interval still clears it after several rounds.
// rules: API-4
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutsymboltoprimitive
// cites: node:timers#clearintervaltimeout

let rounds = 0;
const id = +setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 3) clearInterval(id);
}, 1);
