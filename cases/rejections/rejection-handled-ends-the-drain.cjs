// claim: rejectionHandled waits for all ticks and microtasks, but not for the next timer.
// rules: REJ-3
// needs: next-tick, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('unhandledRejection', () => {});
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const failed = Promise.reject('early');
setTimeout(() => failed.catch(() => process.nextTick(() => console.log('tick from catch'))), 1);
setTimeout(() => console.log('next timer'), 1);
spin(3);
