// claim: A throw from a monitor ends the process with status 7 before any listener.
// rules: EXIT-5
// needs: immediates, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('uncaughtExceptionMonitor', () => {
  console.log('monitor');
  throw new Error('second');
});
setImmediate(() => {
  throw new Error('first');
});
