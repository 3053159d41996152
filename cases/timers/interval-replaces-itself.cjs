// claim: An interval can clear itself and start another with the same delay.
// rules: API-3
// tier: documented
// cites: node:timers#clearintervaltimeout

let rounds = 0;
let interval = setInterval(() => {
  console.log('old');
  clearInterval(interval);
  interval = setInterval(() => {
    console.log(`new ${++rounds}`);
    if (rounds === 2) clearInterval(interval);
  }, 2);
}, 2);
