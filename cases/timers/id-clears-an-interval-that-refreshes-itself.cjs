// claim: An interval that refreshes itself still answers to the number that it had at first.
// rules: API-4
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutsymboltoprimitive
// cites: node:timers#clearintervaltimeout
// cites: node:timers#timeoutrefresh

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  interval.refresh();
  if (rounds === 2) clearInterval(id);
  if (rounds === 3) clearInterval(interval);
}, 1);
const id = Number(interval);
