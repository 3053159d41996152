// claim: The uncaughtException listener can clear the interval that threw.
// rules: TIMER-11
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:timers#clearintervaltimeout

process.on('uncaughtException', () => {
  console.log('caught');
  clearInterval(interval);
});
const interval = setInterval(() => {
  console.log('round');
  throw new Error('from interval');
}, 1);
