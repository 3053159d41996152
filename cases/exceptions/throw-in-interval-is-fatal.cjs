// claim: An uncaught error in an interval ends the process with status 1.
// rules: EXIT-5
// tier: documented
// cites: node:process#event-uncaughtexception

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 3) clearInterval(interval);
  if (rounds === 2) throw new Error('fatal');
}, 1);
