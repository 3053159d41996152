// claim: A promise callback queued by a rejectionHandled listener runs before the next due timer.
// rules: REJ-3
// needs: process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('unhandledRejection', () => {});
process.on('rejectionHandled', () => {
  console.log('rejectionHandled');
  Promise.resolve().then(() => console.log('promise'));
});
const rejected = Promise.reject(new Error('early'));
setTimeout(() => rejected.catch(() => {}), 1);
setTimeout(() => console.log('next timer'), 1);
spin(3);
