// claim: An immediate made by the listener for the last immediate's throw runs in the same check phase.
// rules: IMM-7
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', () => {
  console.log('caught');
  setImmediate(() => console.log('immediate from listener'));
});
setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  spin(3);
  throw new Error('from immediate');
});
