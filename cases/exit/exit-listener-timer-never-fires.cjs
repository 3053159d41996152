// claim: A timer made in an exit listener never fires, even when it is overdue.
// rules: EXIT-4
// needs: process
// tier: documented
// cites: node:process#event-exit

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('exit', () => {
  setTimeout(() => console.log('timer'), 0);
  spin(3);
  console.log('exit');
});
