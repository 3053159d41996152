// claim: The uncaughtException listener can refresh the timer that threw.
// rules: TIMER-17
// needs: timer-objects, process
// tier: stable

process.on('uncaughtException', () => {
  console.log('caught');
  timer.refresh();
});
let tries = 0;
const timer = setTimeout(() => {
  console.log(`try ${++tries}`);
  if (tries < 3) throw new Error('again');
}, 1);
