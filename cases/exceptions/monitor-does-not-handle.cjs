// claim: A monitor alone does not stop the process from ending with status 1.
// rules: API-11, EXIT-5
// needs: immediates, process
// tier: documented

process.on('uncaughtExceptionMonitor', (error, origin) => console.log(origin, error.message));
setImmediate(() => {
  throw new Error('fatal');
});
setImmediate(() => console.log('next immediate'));
