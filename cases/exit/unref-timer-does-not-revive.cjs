// claim: An unreferenced timer made in beforeExit neither fires nor revives the loop, even when overdue.
// rules: EXIT-2, TIMER-16
// needs: timer-objects, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => console.log(`exit ${code}`));
process.once('beforeExit', () => {
  setTimeout(() => console.log('unreferenced timer'), 1).unref();
  spin(3);
});
