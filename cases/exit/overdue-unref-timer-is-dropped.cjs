// claim: An overdue unreferenced timer does not fire when the loop is dead from the start.
// rules: TIMER-16
// needs: timer-objects, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('exit', (code) => console.log(`exit ${code}`));
setTimeout(() => console.log('unreferenced timer'), 2).unref();
spin(5);
console.log('script');
