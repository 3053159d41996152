// claim: Monitors are called before the listeners, whichever was added first.
// rules: API-11
// needs: process
// tier: documented
// cites: node:process#event-uncaughtexceptionmonitor

process.on('uncaughtException', () => console.log('first listener'));
process.on('uncaughtExceptionMonitor', () => console.log('monitor'));
process.on('uncaughtException', () => console.log('second listener'));
setTimeout(() => {
  throw new Error('from timer');
}, 1);
