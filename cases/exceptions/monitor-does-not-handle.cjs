// claim: A monitor alone does not stop the process from ending with status 1.
// rules: API-11
// needs: immediates, process
// tier: documented
// cites: node:process#event-uncaughtexceptionmonitor
// cites: node:process#exit-codes

process.on('uncaughtExceptionMonitor', (error, origin) => console.log(origin, error.message));
setImmediate(() => {
  throw new Error('fatal');
});
