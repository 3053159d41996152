// claim: An immediate made by a promise of the last immediate waits for the next turn.
// rules: IMM-1
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(async () => {
  await null;
  setImmediate(() => console.log('immediate from promise'));
  setTimeout(() => console.log('timer'), 1);
  spin(3);
});
