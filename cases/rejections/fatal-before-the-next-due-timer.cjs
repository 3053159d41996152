// claim: An unhandled rejection in one timer ends the process before the next due timer.
// rules: REJ-1
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('first');
  Promise.reject(new Error('fatal'));
}, 1);
setTimeout(() => console.log('second'), 1);
spin(3);
