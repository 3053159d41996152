// claim: A rejection in one timer is reported before the next due timer runs.
// rules: REJ-1
// needs: process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
setTimeout(() => {
  Promise.reject('first');
}, 1);
setTimeout(() => console.log('second timer'), 1);
spin(3);
