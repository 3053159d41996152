// claim: The uncaughtException listener can clear the next due timer.
// rules: TIMER-17, TIMER-14
// needs: process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', () => {
  console.log('caught');
  clearTimeout(second);
});
setTimeout(() => {
  throw new Error('from timer');
}, 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
spin(3);
