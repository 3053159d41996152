// claim: With only a monitor, a rejection in a timer ends the process ahead of its immediate.
// rules: REJ-4
// needs: immediates, process
// tier: stable

process.on('uncaughtExceptionMonitor', (_error, origin) => console.log(`monitor: ${origin}`));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  Promise.reject(new Error('fatal'));
}, 1);
