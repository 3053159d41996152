// claim: A throwing tick postpones the report of a rejection, so a due timer can still handle it.
// rules: TICK-9
// needs: next-tick, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const failed = Promise.reject('pending');
setTimeout(() => failed.catch(() => console.log('catch in the timer')), 1);
process.nextTick(() => {
  throw new Error('from tick');
});
spin(3);
