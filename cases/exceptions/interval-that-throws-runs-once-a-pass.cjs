// claim: A slow interval that throws is not run again by the pass that resumes.
// rules: TIMER-17
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let round = 0;
process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const interval = setInterval(() => {
  const name = `round ${++round}`;
  if (round === 3) clearInterval(interval);
  setImmediate(() => console.log(`immediate of ${name}`));
  spin(3);
  throw new Error(name);
}, 1);
